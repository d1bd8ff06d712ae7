import { expect, test } from 'vitest';
import { checkOutputs, race } from './race.ts';
import type { Trial } from './types.ts';

function trial(nsPerTurn: number, gainPerTurn: number, sum = 0): Trial {
  return {
    checksum: () => sum,
    time(turns) {
      sum += turns * gainPerTurn;
      return (turns * nsPerTurn) / 1e6;
    },
  };
}

test('a race gives the nanoseconds that a turn takes on each side', async () => {
  expect(await race([trial(1000, 1), trial(250, 1)])).toEqual([expect.closeTo(1000), expect.closeTo(250)]);
});

test.each([
  ['bodies', [trial(1, 1), trial(1, 2)]],
  ['set-ups', [trial(1, 1), trial(1, 1, 5)]],
  ['keeps no value', [trial(1, 0), trial(1, 0)]],
])('a case is refused with the words "%s"', async (words, trials) => {
  await expect(checkOutputs(trials)).rejects.toThrow(words);
});
