// The keyboard and the first gamepad, as one.

import {
  KEY_A,
  KEY_D,
  KEY_DOWN,
  KEY_ENTER,
  KEY_LEFT,
  KEY_RIGHT,
  KEY_SPACE,
  KEY_UP,
  KEY_W,
  joy,
  key,
  keypressed,
  mouse_b,
  num_joysticks,
  poll_joystick,
  readkey,
} from 'mode13h';
import type { Controls } from './hero.ts';

let lastPadKey = 0;
let lastButtons = 0;

function readPad(): { x: number; y: number; button: boolean } {
  poll_joystick();
  if (num_joysticks === 0) return { x: 0, y: 0, button: false };
  const [x, y] = joy[0].stick[0].axis.map(({ d1, d2 }) => (d1 ? -1 : d2 ? 1 : 0));
  return { x, y, button: joy[0].button[0].b !== 0 };
}

export function readControls(): Controls {
  const pad = readPad();
  const isHeld = (...scancodes: number[]): boolean => scancodes.some((scancode) => key[scancode]);
  return {
    direction: pad.x || Number(isHeld(KEY_RIGHT, KEY_D)) - Number(isHeld(KEY_LEFT, KEY_A)),
    jump: pad.button || isHeld(KEY_SPACE, KEY_UP, KEY_W),
  };
}

/** The scancode of a new key press, or 0. The gamepad gives up, down and Enter. */
export function readMenuKey(): number {
  if (keypressed()) return readkey() >> 8;
  const { y, button } = readPad();
  const before = lastPadKey;
  lastPadKey = button ? KEY_ENTER : [KEY_UP, 0, KEY_DOWN][y + 1];
  return lastPadKey === before ? 0 : lastPadKey;
}

/** Whether a mouse button, or a finger, has just been lifted. */
export function wasClicked(): boolean {
  const before = lastButtons;
  lastButtons = mouse_b;
  return before !== 0 && lastButtons === 0;
}
