import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { describeWith } from '../support/requirements.ts';
import { AREAS } from './areas.ts';

describeWith(['allegro'], 'random calls give what Allegro gives', () => {
  test.each(AREAS)('%s', (area) => {
    const command = [`${import.meta.dirname}/main.ts`, area, '--calls=3000'];
    const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    expect(stdout + stderr).toMatch(/^\S+: 3000 calls of \d+ kinds, no difference\n$/);
  });
});
