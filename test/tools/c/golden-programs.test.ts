import { test } from 'vitest';
import { expectGoldens } from '../../programs/expect-goldens.ts';
import { GOLDEN_PROGRAMS } from '../../programs/programs.ts';
import { describeWith } from '../../support/requirements.ts';

describeWith(['clang'], 'the C of the golden programs', () => {
  for (const program of GOLDEN_PROGRAMS) {
    test(`${program.name} matches the reference`, () => expectGoldens(program, 'program.c'));
  }
});
