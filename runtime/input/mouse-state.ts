// The mouse as the hardware has it, and how that reaches the program's variables.

import { inputVariables } from './variables.ts';

/** To `mouse_callback`: the pointer moved. */
export const MOUSE_FLAG_MOVE = 1;
/** To `mouse_callback`: the left button went down. */
export const MOUSE_FLAG_LEFT_DOWN = 2;
/** To `mouse_callback`: the left button came up. */
export const MOUSE_FLAG_LEFT_UP = 4;
/** To `mouse_callback`: the right button went down. */
export const MOUSE_FLAG_RIGHT_DOWN = 8;
/** To `mouse_callback`: the right button came up. */
export const MOUSE_FLAG_RIGHT_UP = 16;
/** To `mouse_callback`: the middle button went down. */
export const MOUSE_FLAG_MIDDLE_DOWN = 32;
/** To `mouse_callback`: the middle button came up. */
export const MOUSE_FLAG_MIDDLE_UP = 64;
/** To `mouse_callback`: the wheel turned. */
export const MOUSE_FLAG_MOVE_Z = 128;
/** To `mouse_callback`: the sideways wheel turned. */
export const MOUSE_FLAG_MOVE_W = 256;

export const mouse = { isInstalled: false, emulatesMiddle: false, x: 0, y: 0, z: 0, w: 0, buttons: 0 };

/** Where the pointer was last drawn. The program sees that while the mouse is frozen. */
export const drawnAt = { x: 0, y: 0 };

function buttonFlags(before: number, after: number): number {
  let flags = 0;
  for (let button = 0; button < 3; button++) {
    if (((before ^ after) >> button) & 1) {
      flags |= ((after >> button) & 1 ? MOUSE_FLAG_LEFT_DOWN : MOUSE_FLAG_LEFT_UP) << (2 * button);
    }
  }
  return flags;
}

/** Copies the mouse's state to the program's variables, and tells its callback what changed. */
export function publishMouse(): void {
  const seen = inputVariables;
  const { x, y } = seen.freeze_mouse_flag ? drawnAt : mouse;
  const buttons = mouse.emulatesMiddle && (mouse.buttons & 3) === 3 ? 4 : mouse.buttons;
  const flags =
    buttonFlags(seen.mouse_b, buttons) |
    (seen.mouse_x !== x || seen.mouse_y !== y ? MOUSE_FLAG_MOVE : 0) |
    (seen.mouse_z !== mouse.z ? MOUSE_FLAG_MOVE_Z : 0) |
    (seen.mouse_w !== mouse.w ? MOUSE_FLAG_MOVE_W : 0);
  if (!flags) return;
  seen.mouse_x = x;
  seen.mouse_y = y;
  seen.mouse_z = mouse.z;
  seen.mouse_w = mouse.w;
  seen.mouse_b = buttons;
  seen.mouse_pos = (x << 16) | (y & 0xffff);
  seen.mouse_callback?.(flags);
}
