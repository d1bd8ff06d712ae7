// Runs a C program on the real Allegro. README.md, beside this file, describes the reference.

import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { decodePng } from '../../tools/runner/png.ts';
import type { Shot } from '../../tools/runner/protocol.ts';
import { disposableFolder } from '../support/folders.ts';

export interface ReferenceOptions {
  /** The text of the input script. */
  input?: string;
  args?: string[];
  /** The folder that is the program's disk, which it may write to. By default, an empty one. */
  disk?: string;
  /** More variables for `run`, such as `CFLAGS` or `REFERENCE_SOUND`. */
  env?: Record<string, string>;
}

export interface ReferenceResult {
  shots: Record<string, Shot>;
  output: string;
  status: number;
}

/** Runs a .c file, or a folder of them. Throws if it does not compile or it crashes. */
export function runReference(program: string, options: ReferenceOptions = {}): ReferenceResult {
  using scratch = disposableFolder();
  const [script, shots, emptyDisk] = ['input.txt', 'shots', 'disk'].map((name) => join(scratch.path, name));
  writeFileSync(script, options.input ?? '');
  mkdirSync(emptyDisk);
  const { status, signal, stdout, stderr } = spawnSync(
    join(import.meta.dirname, 'run'),
    [resolve(program), script, shots, ...(options.args ?? [])],
    {
      cwd: options.disk ?? emptyDisk,
      env: { ...process.env, ...options.env },
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  if (status === null || (status !== 0 && stderr)) {
    throw new Error(`${program} failed on the reference (${signal ?? status}):\n${stderr}`);
  }
  const images = globSync(join(shots, '*.png')).map((path) => {
    const shot = decodePng(readFileSync(path));
    return [basename(path, '.png'), { ...shot, rgba: new Uint8Array(shot.rgba) }];
  });
  return { shots: Object.fromEntries(images), output: stdout, status };
}
