// The settings of a program, from the package.json above it.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** Addresses have to fit the positive half of 32 bits. */
const MEMORY_MB = { min: 8, max: 2047 };

export interface Project {
  /** The package.json, if there is one. */
  readonly path?: string;
  readonly name?: unknown;
  /** Its `mode13h` field. */
  readonly settings: Readonly<Record<string, unknown>>;
}

export function readProject(program: string): Project {
  const folder = dirname(resolve(program));
  const path = join(folder, 'package.json');
  if (!existsSync(path)) return folder === dirname(folder) ? { settings: {} } : readProject(folder);
  try {
    const { name, mode13h } = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    return { path, name, settings: mode13h ?? {} };
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

/** The size of the machine's memory in MB, if the project sets one. */
export function memorySetting({ path, settings: { memory } }: Project): number | undefined {
  if (memory === undefined) return undefined;
  const { min, max } = MEMORY_MB;
  if (typeof memory === 'number' && Number.isInteger(memory) && memory >= min && memory <= max) return memory;
  throw new Error(`${path}: mode13h.memory must be a whole number of MB from ${min} to ${max}`);
}
