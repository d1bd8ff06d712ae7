// Allegro has no themes to compare with, but whatever it can show, a theme must be able to.

import { join } from 'node:path';
import { run } from 'mode13h/testing';
import { expect, test } from 'vitest';
import { Dice } from './dice.ts';
import { makeScene } from './scene.ts';
import { makeScript } from './script.ts';

test.each(Array.from({ length: 12 }, (_, i) => i + 1))(
  'random scene %i plays to its end under a theme',
  async (seed) => {
    const dice = new Dice(seed);
    const scene = makeScene(dice);
    const options = { input: makeScript(dice, scene, 30), args: scene.words.map(String), timeout: 60_000 };
    const { shots } = await run(join(import.meta.dirname, 'themed-player.ts'), {
      ...options,
      disk: import.meta.dirname,
    });
    expect(shots).toHaveProperty('end');
  },
);
