// What the gui_mouse_* hooks are until a program replaces them.

import { mouse_needs_poll, poll_mouse } from '../runtime/input/mouse.ts';
import { inputVariables } from '../runtime/input/variables.ts';
import { passPoll } from '../runtime/time/clock.ts';

function mouse(): typeof inputVariables {
  if (mouse_needs_poll()) poll_mouse();
  return inputVariables;
}

export function readMouseX(): number {
  return mouse().mouse_x;
}

export function readMouseY(): number {
  return mouse().mouse_y;
}

export function readWheel(): number {
  return mouse().mouse_z;
}

export function readButtons(): number {
  passPoll();
  return mouse().mouse_b;
}
