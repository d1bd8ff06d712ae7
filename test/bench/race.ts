// Times one case on all sides.

import type { Trial } from './types.ts';

const CHECKED_TURNS = [1, 32];
const ROUND_MS = 4;
const WARM_UP_MS = 60;
/** A race ends after this many rounds in which no side has beaten its best by this much. */
const STEADY_ROUNDS = 8;
const NEW_BEST = 0.95;

/** The checksums before the first turn, and after the first few. */
async function outputOf(trial: Trial): Promise<number[]> {
  const sums = [await trial.checksum()];
  for (const turns of CHECKED_TURNS) {
    await trial.time(turns);
    sums.push(await trial.checksum());
  }
  return sums;
}

/** Throws unless all sides give the same output, and the case has an output to compare. */
export async function checkOutputs(trials: Trial[]): Promise<void> {
  const [expected, ...others] = await Array.fromAsync(trials, outputOf);
  if (new Set(expected).size === 1) throw new Error('it changes no picture and keeps no value');
  for (const sums of others) {
    if (sums[0] !== expected[0]) throw new Error('the two set-ups give different output');
    if (sums.join() !== expected.join()) throw new Error('the two bodies give different output');
  }
}

/** Warms a side up, and gives how many turns fill a round. */
async function warmUp(trial: Trial): Promise<number> {
  let turns = 1;
  for (let spent = 0; spent < WARM_UP_MS;) {
    const ms = await trial.time(turns);
    spent += ms;
    if (ms < ROUND_MS) turns *= 2;
  }
  return turns;
}

/** Each side's nanoseconds a turn: the best of several rounds, in which the sides alternate. */
export async function race(trials: Trial[]): Promise<number[]> {
  const turns = await Array.fromAsync(trials, warmUp);
  // Turns differ, in position for one, so all sides make the same ones unless they cover every spot.
  const common = Math.min(256, Math.max(...turns));
  const best = trials.map(() => Infinity);
  for (let steady = 0; steady < STEADY_ROUNDS; steady++) {
    for (const [side, trial] of trials.entries()) {
      const count = Math.max(common, turns[side]);
      const ns = ((await trial.time(count)) * 1e6) / count;
      if (ns < best[side] * NEW_BEST) steady = -1;
      best[side] = Math.min(best[side], ns);
    }
  }
  return best;
}
