// A program from Debian's source, set up to run on both sides.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export interface Subject {
  readonly name: string;
  /** Fills an empty folder with the program's disk, and another with any source that has to be gathered. */
  prepare(disk: string, scratch: string): Prepared;
  readonly input: string;
  readonly args?: string[];
  /** The files that it saves, which must be the same on both sides. */
  readonly saves?: readonly string[];
}

export interface Prepared {
  /** A .c file, or a folder of them. */
  readonly source: string;
  readonly includes?: readonly string[];
  readonly defines?: readonly string[];
}

/** The path of something in a package's unpacked source. */
export function inPackage(name: string, ...path: string[]): string {
  const unpack = join(import.meta.dirname, '../../../reference/source');
  return join(execFileSync(unpack, [name], { encoding: 'utf8' }).trim(), ...path);
}

/** An input script that takes a shot `pause` ms after each step. `|` separates steps, and `;` their lines. */
export function script(pause: number, steps: string): string {
  const lines = steps
    .split('|')
    .flatMap((step, index) => [
      ...step.split(';'),
      `wait ${pause}`,
      `shot ${String(index).padStart(2, '0')}`,
    ]);
  return [...lines.map((line) => line.trim()), 'quit', ''].join('\n');
}
