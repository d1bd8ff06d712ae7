// What only a browser's events can do, so that the reference has no answer.

import { run } from 'mode13h/testing';
import { expect, test } from 'vitest';
import { scratchProgram } from '../../support/scratch.ts';

const play = async (code: string, input: string) =>
  (await run(scratchProgram(code), { input })).output.trim().split('\n');

test('a gamepad appears when it is first seen, and its d-pad moves stick 0', async () => {
  const code = `al.install_joystick(al.JOY_TYPE_AUTODETECT);
    for (let turn = 0; turn < 3; turn++, al.rest(10)) {
      if (al.num_joysticks) al.poll_joystick();
      const { stick, button } = al.joy[0];
      console.log(al.num_joysticks, button[1].b, ...stick[0].axis.slice(0, 2).flatMap(({ pos, d1, d2 }) => [pos, d1, d2]));
    }`;
  expect(await play(code, `wait 20\npad 0 2 100 -20 0 0\nwait 10\npad 0 ${1 << 12} 0 0 0 0`)).toEqual([
    '0 0 0 0 0 0 0 0',
    '1 -1 100 0 -1 -20 0 0',
    '1 0 0 0 0 -128 -1 0',
  ]);
});

test('the older joystick variables follow joy', async () => {
  const code = `al.install_joystick(al.JOY_TYPE_4BUTTON);
    const show = () => console.log(al.joy_x, al.joy_right, al.joy_up, al.joy_b1, al.joy_b3, al.joy_hat, al.joy2_left, al.joy2_b2);
    al.rest(20);
    al.poll_joystick();
    show();
    al.remove_joystick();
    show();`;
  expect(await play(code, 'wait 20\npad 0 4 100 -20 0 -99\npad 1 2 -128 0 0 0')).toEqual([
    '100 -1 0 0 -1 4 -1 -1',
    '0 0 0 0 0 0 0 0',
  ]);
});

test('a dead key is held but types nothing, and a key may type any character', async () => {
  const code = 'console.log(al.ureadkey(), al.key[al.KEY_QUOTE], al.key[al.KEY_E]);';
  expect(await play(code, 'wait 20\nkeydown QUOTE dead\nkeydown E é')).toEqual(['233 -1 -1']);
});

test('Shift stays on while either one is held, and a lock key toggles', async () => {
  const code = 'for (let turn = 0; turn < 3; turn++) console.log(al.readkey() & 255, al.key_shifts);';
  const input = 'keydown LSHIFT\nkey RSHIFT\nkey A\nkeyup LSHIFT\nkey CAPSLOCK\nkey 1\nkey CAPSLOCK\nkey 1';
  expect(await play(code, input)).toEqual(['65 1', '49 1024', '49 0']);
});

test('a locked pointer counts mickeys past the edge', async () => {
  const code = `al.rest(10); const x = { value: 0 }, y = { value: 0 }; al.get_mouse_mickeys(x, y); console.log(x.value, y.value, al.mouse_x);`;
  expect(await play(code, 'wait 20\nnudge 500 -3\nnudge 500 0')).toEqual(['1000 -3 319']);
});
