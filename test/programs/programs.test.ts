import { existsSync } from 'node:fs';
import { test } from 'vitest';
import { expectGoldens } from './expect-goldens.ts';
import { GOLDEN_PROGRAMS } from './programs.ts';

// A folder with no port is about C itself, and is played by the C bridge's tests alone.
for (const program of GOLDEN_PROGRAMS.filter(({ folder }) => existsSync(`${folder}/program.ts`))) {
  test(`${program.name} matches the reference`, () => expectGoldens(program, 'program.ts'));
}
