// Keeps bundles, in this process and in the user's cache folder, until a file behind them changes.

import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { userCacheFolder } from '../common/cache-folder.ts';
import { replaceFile } from '../common/write-file.ts';
import type { Bundle, Recipe } from './bundle.ts';

interface Entry {
  readonly bundle: Bundle;
  /** When each input, and each module of the tools, last changed. */
  readonly stamps: readonly (readonly [path: string, stamp: number])[];
}

const FOLDER = userCacheFolder('bundles');
const MAX_ON_DISK = 200;
const MAX_IN_MEMORY = 16;

/** A file system's clock can be this far behind the real one. */
const CLOCK_SLACK_MS = 20;

const recent = new Map<string, Promise<Entry>>();

/** The time of a file's last change of any kind, which unlike its modification time cannot be set back. */
const stampOf = (path: string): number => fs.statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? Number.NaN;

const isFresh = ({ stamps }: Entry): boolean => stamps.every(([path, stamp]) => stampOf(path) === stamp);

/** The cache only saves time, so a folder that cannot be read or written is no failure. */
function optionally<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function store(file: string, entry: Entry): void {
  fs.mkdirSync(FOLDER, { recursive: true, mode: 0o700 });
  replaceFile(file, serialize(entry));
  const files = fs.readdirSync(FOLDER).map((name) => join(FOLDER, name));
  if (files.length <= MAX_ON_DISK) return;
  const newestFirst = files.map((path) => ({ path, stamp: stampOf(path) })).sort((a, b) => b.stamp - a.stamp);
  for (const { path } of newestFirst.slice(MAX_ON_DISK / 2)) fs.rmSync(path, { force: true });
}

async function loadOrBuild(key: string, build: () => Promise<Bundle>): Promise<Entry> {
  const file = join(FOLDER, key);
  const stored = optionally(() => deserialize(fs.readFileSync(file)) as Entry);
  if (stored && isFresh(stored)) return stored;

  const started = Date.now() - CLOCK_SLACK_MS;
  const bundle = await build();
  const tools = fs.globSync(join(import.meta.dirname, '..', '{bundle,c}/**/*.*'));
  // A file that changed during the build may have been read before the change: NaN never matches.
  const stamps = [...bundle.inputs, ...tools].map((path) => {
    const stamp = stampOf(path);
    return [path, stamp < started ? stamp : Number.NaN] as const;
  });
  optionally(() => store(file, { bundle, stamps }));
  return { bundle, stamps };
}

export async function cached(recipe: Recipe, build: () => Promise<Bundle>): Promise<Bundle> {
  const key = hash('sha256', JSON.stringify([import.meta.url, recipe]));
  const known = await recent.get(key)?.catch(() => undefined);
  if (known && isFresh(known)) return known.bundle;
  const entry = loadOrBuild(key, build);
  recent.delete(key);
  recent.set(key, entry);
  if (recent.size > MAX_IN_MEMORY) recent.delete(recent.keys().next().value!);
  return (await entry).bundle;
}
