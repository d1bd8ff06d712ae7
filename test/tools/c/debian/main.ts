// node test/tools/c/debian/main.ts [FILTER] [--shots DIR]
// Runs programs from Debian's source on the reference and on mode13h, and compares what they do.

import { parseArgs } from 'node:util';
import { compare } from './compare.ts';
import { examples } from './examples.ts';
import { PROGRAMS } from './programs.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { shots: { type: 'string' } },
});

const filter = new RegExp(positionals[0] ?? '');
const subjects = [...examples(), ...PROGRAMS].filter(({ name }) => filter.test(name));
let matches = 0;
for (const subject of subjects) {
  try {
    console.log(`same    ${subject.name}: ${await compare(subject, options.shots)}`);
    matches++;
  } catch (error) {
    console.log(`FAILED  ${subject.name}: ${(error as Error).message}`);
  }
}
console.log(`${matches} of ${subjects.length} match the reference`);
process.exitCode = Number(matches < subjects.length || matches === 0);
