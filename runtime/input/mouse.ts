// Installing, polling and placing the mouse.

import { listen } from '../core/events.ts';
import { host } from '../core/host.ts';
import { onExit, requireInit } from '../core/lifecycle.ts';
import { MID } from '../core/macros.ts';
import { numberSetting, settings } from '../core/settings.ts';
import { FALSE, type Ref, TRUE } from '../core/types.ts';
import { passPoll } from '../time/clock.ts';
import { onModeChange } from '../video/mode.ts';
import { videoVariables } from '../video/variables.ts';
import { createCursors, destroyCursors } from './cursors.ts';
import { mouse, publishMouse } from './mouse-state.ts';
import { fitPointerToScreen, show_mouse, withPointerHidden } from './pointer.ts';
import { inputVariables } from './variables.ts';

const BUTTONS = 3;

let range = { x1: 0, y1: 0, x2: 319, y2: 199 };
let mickeys = { x: 0, y: 0 };
let isPolled = false;

function report(): void {
  if (!isPolled) publishMouse();
}

function place(x: number, y: number): void {
  mouse.x = MID(range.x1, x, range.x2);
  mouse.y = MID(range.y1, y, range.y2);
  report();
}

function moveBy(dx: number, dy: number): void {
  mickeys.x += dx;
  mickeys.y += dy;
  place(mouse.x + dx, mouse.y + dy);
}

function fitToScreen(): void {
  const { screen, SCREEN_W, SCREEN_H } = videoVariables;
  if (!mouse.isInstalled || !screen) return;
  fitPointerToScreen();
  set_mouse_range(0, 0, SCREEN_W - 1, SCREEN_H - 1);
  position_mouse(SCREEN_W / 2, SCREEN_H / 2);
}

const modeChange = { before: (): void => show_mouse(null), after: fitToScreen };

function listenToMouse(): void {
  listen('move', ({ x, y }) => moveBy(x - mouse.x, y - mouse.y));
  listen('nudge', ({ dx, dy }) => moveBy(dx, dy));
  listen('button', ({ button, down }) => {
    mouse.buttons = down ? mouse.buttons | button : mouse.buttons & ~button;
    report();
  });
  listen('wheel', ({ notches }) => {
    mouse.z += notches;
    report();
  });
}

/** Starts the mouse. Gives its number of buttons, or 0 if it was started already. */
export function install_mouse(): number {
  requireInit('install_mouse');
  if (mouse.isInstalled) return 0;
  mouse.isInstalled = true;
  mouse.emulatesMiddle = /^[y1]/i.test(settings.value('mouse', 'emulate_three') ?? '');
  createCursors();
  listenToMouse();
  onModeChange(modeChange);
  fitToScreen();
  onExit(remove_mouse);
  const configured = numberSetting('mouse', 'num_buttons') ?? BUTTONS;
  return configured >= 0 ? configured : BUTTONS;
}

/** Stops the mouse and hides its pointer. */
export function remove_mouse(): void {
  if (!mouse.isInstalled) return;
  show_mouse(null);
  destroyCursors();
  for (const kind of ['move', 'nudge', 'button', 'wheel'] as const) listen(kind, undefined);
  isPolled = false;
  Object.assign(mouse, { isInstalled: false, x: 0, y: 0, z: 0, w: 0, buttons: 0 });
  Object.assign(inputVariables, { mouse_x: 0, mouse_y: 0, mouse_z: 0, mouse_w: 0, mouse_b: 0, mouse_pos: 0 });
}

/** Brings the mouse's variables up to date. After the first call, only polling does. -1 if not installed. */
export function poll_mouse(): number {
  passPoll();
  if (!mouse.isInstalled) return -1;
  publishMouse();
  isPolled = true;
  return 0;
}

/** Whether the mouse's variables change only when polled, as they do once `poll_mouse` has been called. */
export function mouse_needs_poll(): number {
  return isPolled ? TRUE : FALSE;
}

/** Moves the pointer. */
export function position_mouse(x: number, y: number): void {
  if (!mouse.isInstalled) return;
  withPointerHidden(() => {
    place(x | 0, y | 0);
    publishMouse();
  });
}

/** Sets `mouse_z`. */
export function position_mouse_z(z: number): void {
  if (!mouse.isInstalled) return;
  mouse.z = z | 0;
  publishMouse();
}

/** Sets `mouse_w`. */
export function position_mouse_w(w: number): void {
  if (!mouse.isInstalled) return;
  mouse.w = w | 0;
  publishMouse();
}

/** Keeps the pointer inside a rectangle, both corners included. */
export function set_mouse_range(x1: number, y1: number, x2: number, y2: number): void {
  if (!mouse.isInstalled) return;
  range = { x1: x1 | 0, y1: y1 | 0, x2: x2 | 0, y2: y2 | 0 };
  position_mouse(mouse.x, mouse.y);
}

/** Accepted for old programs' sake: the pointer moves at the speed that the player's system gives it. */
export function set_mouse_speed(_xSpeed: number, _ySpeed: number): void {}

/** The mouse's movement since the previous call, which goes on counting at the edge of the screen. */
export function get_mouse_mickeys(x: Ref<number>, y: Ref<number>): void {
  host.useDevice?.('mickeys');
  x.value = mickeys.x;
  y.value = mickeys.y;
  mickeys = { x: 0, y: 0 };
}

/** Whether the pointer is over the screen, which it never leaves here. */
export function mouse_on_screen(): number {
  return TRUE;
}
