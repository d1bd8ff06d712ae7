import { expect, test } from 'vitest';
import { describeWith } from '../../support/requirements.ts';
import { findDifference } from './compare.ts';

const SEEDS = Array.from({ length: 30 }, (_, i) => i + 1);

describeWith(['allegro'], 'random dialogs and menus behave as they do on Allegro', () => {
  test.each(SEEDS)('seed %i', async (seed) => {
    expect(await findDifference(seed, 30)).toBeUndefined();
  });
});
