// Allegro has no themes, so this golden is mode13h's own. It is also the picture in docs/gui.md.

import { run } from 'mode13h/testing';
import 'mode13h/vitest';
import { expect, test } from 'vitest';

test('the controls demo shows every control in every state', async () => {
  const input = 'wait 1000\nmove 266 70\nwait 1000\nshot controls\nquit';
  const { shots } = await run('demos/controls.ts', { input, timeout: 60_000 });
  expect(shots.controls).toMatchGolden('../../docs/images/controls.png');
});
