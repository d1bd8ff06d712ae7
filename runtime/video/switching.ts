// Losing and regaining the focus. The machine has no switch modes, and says so; but a page does lose
// the focus, and callbacks hear of that.

import { listen } from '../core/events.ts';

/** A switch mode: the program cannot be switched away from. */
export const SWITCH_NONE = 0;
/** A switch mode: the program pauses in the background. */
export const SWITCH_PAUSE = 1;
/** A switch mode: the program pauses in the background, and loses its video memory. */
export const SWITCH_AMNESIA = 2;
/** A switch mode: the program runs on in the background. */
export const SWITCH_BACKGROUND = 3;
/** A switch mode: the program runs on in the background, and loses its video memory. */
export const SWITCH_BACKAMNESIA = 4;

/** For `set_display_switch_callback`: the program has regained the focus. */
export const SWITCH_IN = 0;
/** For `set_display_switch_callback`: the program has lost the focus. */
export const SWITCH_OUT = 1;

const callbacks = [/* @__PURE__ */ new Set<() => void>(), /* @__PURE__ */ new Set<() => void>()];

/** Asks what should happen in the background. It changes nothing, and gives -1 for all but `SWITCH_NONE`. */
export function set_display_switch_mode(mode: number): number {
  return mode === SWITCH_NONE ? 0 : -1;
}

/** The switch mode, which is always `SWITCH_PAUSE`. */
export function get_display_switch_mode(): number {
  return SWITCH_PAUSE;
}

/**
 * Has a function called when the page gains (`SWITCH_IN`) or loses (`SWITCH_OUT`) the focus. It gives -1
 * all the same, as Allegro does on a machine without switch modes.
 */
export function set_display_switch_callback(direction: number, callback: () => void): number {
  callbacks[direction]?.add(callback);
  listen('focus', ({ focused }) => callbacks[focused ? SWITCH_IN : SWITCH_OUT].forEach((run) => run()));
  return -1;
}

/** Stops calling a function that `set_display_switch_callback` was given. */
export function remove_display_switch_callback(callback: () => void): void {
  for (const set of callbacks) set.delete(callback);
}
