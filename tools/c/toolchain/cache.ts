// Files that are costly to make, kept in the user's cache folder under a hash of what they were made from.

import { hash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { userCacheFolder } from '../../common/cache-folder.ts';
import { replaceFile } from '../../common/write-file.ts';

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

let tidied = false;

function cacheFolder(): string {
  const folder = userCacheFolder('c');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!tidied) removeOldFiles(folder);
  tidied = true;
  return folder;
}

function removeOldFiles(folder: string): void {
  for (const name of readdirSync(folder)) {
    const made = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - made > KEEP_MS) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

/** A short name for some bytes, or for anything that JSON can hold. */
export function fingerprint(value: unknown): string {
  return hash('sha256', value instanceof Uint8Array ? value : JSON.stringify(value)).slice(0, 32);
}

/** Where the file made from `ingredients` belongs. */
export function cachePath(ingredients: unknown, extension: string): string {
  return join(cacheFolder(), `${fingerprint(ingredients)}.${extension}`);
}

/** A path for work in progress, which is removed when it goes out of scope. */
export function scratchFile(extension: string): Disposable & { path: string } {
  const path = cachePath(randomUUID(), extension);
  return { path, [Symbol.dispose]: () => rmSync(path, { force: true }) };
}

/** The path of a file that holds `contents`. */
export function store(contents: string | Uint8Array, extension: string): string {
  const path = cachePath(contents, extension);
  if (!existsSync(path)) replaceFile(path, contents);
  return path;
}

/** The path of the file made from `ingredients`. If there is none yet, `make` writes it. */
export async function cached(
  ingredients: unknown,
  extension: string,
  make: (path: string) => Promise<unknown>,
): Promise<string> {
  const path = cachePath(ingredients, extension);
  if (existsSync(path)) return path;
  using draft = scratchFile(extension);
  await make(draft.path);
  renameSync(draft.path, path);
  return path;
}
