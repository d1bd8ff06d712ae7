// node test/gui/random/main.ts [--runs N] [--steps N] [--seed N] [--keep DIR]
// Plays random dialogs and menus on the real Allegro and on mode13h. It compares their frames, fields,
// return values and messages, and keeps the script and frames of a difference in DIR.

import { parseArgs } from 'node:util';
import { findDifference } from './compare.ts';

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '500' },
    steps: { type: 'string', default: '30' },
    seed: { type: 'string', default: '1' },
    keep: { type: 'string' },
  },
});
const [runs, steps, first] = [values.runs, values.steps, values.seed].map(Number);

let agreed = 0;
for (let seed = first; seed < first + runs; seed++) {
  const difference = await findDifference(seed, steps, values.keep).catch(
    (error) => `seed ${seed}: ${error}`,
  );
  if (difference) console.log(`${difference}\n`);
  else agreed++;
}
console.log(`${agreed} of ${runs} runs of ${steps} steps agree`);
process.exitCode = agreed === runs ? 0 : 1;
