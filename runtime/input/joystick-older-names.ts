// The variables that Allegro 3 had for its two joysticks. In C they are macros for parts of `joy`.

import type { JOYSTICK_INFO } from './joystick-info.ts';

/** `joy_hat`: at rest. */
export const JOY_HAT_CENTRE = 0;
/** Another spelling of `JOY_HAT_CENTRE`. */
export const JOY_HAT_CENTER = 0;
/** `joy_hat`: pushed left. */
export const JOY_HAT_LEFT = 1;
/** `joy_hat`: pushed down. */
export const JOY_HAT_DOWN = 2;
/** `joy_hat`: pushed right. */
export const JOY_HAT_RIGHT = 3;
/** `joy_hat`: pushed up. */
export const JOY_HAT_UP = 4;

/** The first joystick's position across. */
export let joy_x = 0;
/** The first joystick's position down. */
export let joy_y = 0;
/** Whether the first joystick is pushed left. */
export let joy_left = 0;
/** Whether the first joystick is pushed right. */
export let joy_right = 0;
/** Whether the first joystick is pushed up. */
export let joy_up = 0;
/** Whether the first joystick is pushed down. */
export let joy_down = 0;
/** Whether the first joystick's button 1 is held. */
export let joy_b1 = 0;
/** Whether the first joystick's button 2 is held. */
export let joy_b2 = 0;
/** Whether the first joystick's button 3 is held. */
export let joy_b3 = 0;
/** Whether the first joystick's button 4 is held. */
export let joy_b4 = 0;
/** Whether the first joystick's button 5 is held. */
export let joy_b5 = 0;
/** Whether the first joystick's button 6 is held. */
export let joy_b6 = 0;
/** Whether the first joystick's button 7 is held. */
export let joy_b7 = 0;
/** Whether the first joystick's button 8 is held. */
export let joy_b8 = 0;
/** The second joystick's position across. */
export let joy2_x = 0;
/** The second joystick's position down. */
export let joy2_y = 0;
/** Whether the second joystick is pushed left. */
export let joy2_left = 0;
/** Whether the second joystick is pushed right. */
export let joy2_right = 0;
/** Whether the second joystick is pushed up. */
export let joy2_up = 0;
/** Whether the second joystick is pushed down. */
export let joy2_down = 0;
/** Whether the second joystick's button 1 is held. */
export let joy2_b1 = 0;
/** Whether the second joystick's button 2 is held. */
export let joy2_b2 = 0;
/** The first axis of the first joystick's stick 2. */
export let joy_throttle = 0;
/** The `JOY_HAT_*` direction of the first joystick's stick 1. */
export let joy_hat = 0;

function hatDirection({ stick }: JOYSTICK_INFO): number {
  const [across, down] = stick[1].axis;
  if (across.d1) return JOY_HAT_LEFT;
  if (across.d2) return JOY_HAT_RIGHT;
  if (down.d1) return JOY_HAT_UP;
  return down.d2 ? JOY_HAT_DOWN : JOY_HAT_CENTRE;
}

export function updateOlderNames([first, second]: readonly JOYSTICK_INFO[]): void {
  [{ pos: joy_x, d1: joy_left, d2: joy_right }, { pos: joy_y, d1: joy_up, d2: joy_down }] =
    first.stick[0].axis;
  [{ pos: joy2_x, d1: joy2_left, d2: joy2_right }, { pos: joy2_y, d1: joy2_up, d2: joy2_down }] =
    second.stick[0].axis;
  [joy_b1, joy_b2, joy_b3, joy_b4, joy_b5, joy_b6, joy_b7, joy_b8] = first.button.map(({ b }) => b);
  [joy2_b1, joy2_b2] = second.button.map(({ b }) => b);
  joy_throttle = first.stick[2].axis[0].pos;
  joy_hat = hatDirection(first);
}
