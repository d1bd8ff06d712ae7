import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertGolden, run } from 'mode13h/testing';

// To play a new test instead of typing it: npx mode13h run game.ts --record test/play.txt
const input = readFileSync(new URL('play.txt', import.meta.url), 'utf8');

await test('a caught star sets the high score', async () => {
  // Your own high score is hidden behind a score of 0, so that playing does not change the test.
  const { shots, files } = await run('game.ts', { input, files: { 'highscore.sav': new Uint8Array(4) } });
  assertGolden(shots.caught, 'golden/caught.png');
  assert.deepEqual(files['highscore.sav'], Uint8Array.of(1, 0, 0, 0));
});
