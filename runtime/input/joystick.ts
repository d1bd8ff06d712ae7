// Gamepads. Each appears in `joy` when its host first reports it, and changes only when polled.

import { type EventOf, listen } from '../core/events.ts';
import { host } from '../core/host.ts';
import { onExit, requireInit } from '../core/lifecycle.ts';
import { FULL_TILT } from '../core/machine.ts';
import { FALSE, TRUE } from '../core/types.ts';
import { passPoll } from '../time/clock.ts';
import {
  JOYFLAG_ANALOGUE,
  JOYFLAG_DIGITAL,
  JOYFLAG_SIGNED,
  type JOYSTICK_AXIS_INFO,
  type JOYSTICK_INFO,
  JOY_TYPE_AUTODETECT,
  MAX_JOYSTICKS,
  unusedJoystick,
} from './joystick-info.ts';
import { updateOlderNames } from './joystick-older-names.ts';
import { inputVariables } from './variables.ts';

const DIGITAL_THRESHOLD = 64;
const STICK_NAMES = ['Left stick', 'Right stick', 'D-pad'];
const BUTTON_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3'];

/** The d-pad's bits in the standard gamepad layout. */
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** The state of each gamepad at the last `poll_joystick`. The d-pad moves stick 0 too, as games expect. */
export const joy: readonly JOYSTICK_INFO[] = /* @__PURE__ */ Array.from(
  { length: MAX_JOYSTICKS },
  unusedJoystick,
);

const latest = /* @__PURE__ */ new Map<number, EventOf<'pad'>>();

let isJoystickInstalled = false;

function plugIn(pad: JOYSTICK_INFO): void {
  pad.flags = JOYFLAG_DIGITAL | JOYFLAG_ANALOGUE | JOYFLAG_SIGNED;
  pad.num_sticks = STICK_NAMES.length;
  pad.num_buttons = BUTTON_NAMES.length;
  for (const [index, name] of BUTTON_NAMES.entries()) pad.button[index].name = name;
  for (const [index, name] of STICK_NAMES.entries()) {
    const stick = Object.assign(pad.stick[index], { flags: pad.flags, num_axis: 2, name });
    stick.axis[0].name = 'X';
    stick.axis[1].name = 'Y';
  }
}

function tilt(axis: JOYSTICK_AXIS_INFO, pos = 0): void {
  axis.pos = pos;
  axis.d1 = pos < -DIGITAL_THRESHOLD ? TRUE : FALSE;
  axis.d2 = pos > DIGITAL_THRESHOLD ? TRUE : FALSE;
}

function update({ pad: index, buttons, axes }: EventOf<'pad'>): void {
  const pad = joy[index];
  if (!pad) return;
  if (!pad.flags) plugIn(pad);
  inputVariables.num_joysticks = Math.max(inputVariables.num_joysticks, index + 1);
  const held = (bit: number): number => (buttons >> bit) & 1;
  for (let bit = 0; bit < pad.num_buttons; bit++) pad.button[bit].b = held(bit) ? TRUE : FALSE;
  for (const [axis, direction] of [held(RIGHT) - held(LEFT), held(DOWN) - held(UP)].entries()) {
    tilt(pad.stick[0].axis[axis], direction * FULL_TILT || axes[axis]);
    tilt(pad.stick[1].axis[axis], axes[axis + 2]);
    tilt(pad.stick[2].axis[axis], direction * FULL_TILT);
  }
  updateOlderNames(joy);
}

/** Starts listening to gamepads, whichever `JOY_TYPE_*` is named. Gives 0. */
export function install_joystick(_type: number): number {
  requireInit('install_joystick');
  if (isJoystickInstalled) return 0;
  isJoystickInstalled = true;
  host.useDevice?.('gamepads');
  listen('pad', (event) => {
    latest.set(event.pad, event);
    // A program that polls only while `num_joysticks` is set would otherwise never see the pad.
    if (!joy[event.pad]?.flags) update({ ...event, buttons: 0, axes: [] });
  });
  onExit(remove_joystick);
  poll_joystick();
  return 0;
}

/** Stops listening to gamepads and clears `joy`. */
export function remove_joystick(): void {
  isJoystickInstalled = false;
  listen('pad', undefined);
  latest.clear();
  inputVariables.num_joysticks = 0;
  for (const pad of joy) Object.assign(pad, unusedJoystick());
  updateOlderNames(joy);
}

/** Brings `joy` up to date. Gives 0, or -1 if the joystick is not installed. */
export function poll_joystick(): number {
  passPoll();
  if (!isJoystickInstalled) return -1;
  latest.forEach(update);
  latest.clear();
  return 0;
}

/** The older way to start the joystick. */
export function initialise_joystick(): number {
  remove_joystick();
  return install_joystick(JOY_TYPE_AUTODETECT);
}

/** What the player should do next to calibrate a joystick: `null`, since gamepads need none. */
export function calibrate_joystick_name(_index: number): string | null {
  return null;
}

/** Takes a step of calibration. Gives -1, since gamepads need none. */
export function calibrate_joystick(_index: number): number {
  return -1;
}
