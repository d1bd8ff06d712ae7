import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of files that the real Allegro wrote. A golden program compares how both load them. */
export const FIXTURES = join(import.meta.dirname, '../../programs/formats/load/disk');

/** A new copy of every fixture, by name. */
export function readFixtures(): Record<string, Buffer> {
  return Object.fromEntries(readdirSync(FIXTURES).map((name) => [name, readFileSync(join(FIXTURES, name))]));
}
