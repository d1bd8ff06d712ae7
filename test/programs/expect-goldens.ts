import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertGolden, run } from 'mode13h/testing';
import { expect } from 'vitest';
import { disposableFolder } from '../support/folders.ts';
import { type GoldenProgram, transcript } from './programs.ts';

/**
 * Plays one of a golden program's sources on mode13h, and expects what the reference gave. It uses
 * `assertGolden`, which `vitest -u` does not reach: only the reference may write these goldens.
 */
export async function expectGoldens({ folder, input, disk }: GoldenProgram, source: string): Promise<void> {
  using empty = disposableFolder();
  const result = await run(join(folder, source), { input, disk: disk ?? empty.path, timeout: 60_000 });
  const golden = join(folder, 'golden');
  expect(transcript(result)).toBe(readFileSync(join(golden, 'output.txt'), 'utf8'));
  expect(
    Object.keys(result.shots)
      .map((name) => `${name}.png`)
      .sort(),
  ).toEqual(globSync('*.png', { cwd: golden }).sort());
  for (const [name, shot] of Object.entries(result.shots)) assertGolden(shot, join(golden, `${name}.png`));
}
