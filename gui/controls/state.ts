// The state machine of a control: Normal, Hover, HoverBound, Bound. The dialog manager feeds it.

import type { Flag } from '../../runtime/core/types.ts';
import { D_DISABLED, D_GOTFOCUS, D_GOTMOUSE, MSG_CLICK, MSG_WHEEL, MSG_XCHAR } from '../constants.ts';
import { menuBar } from '../dialog/session.ts';
import { isMouseOver, mouseButtons } from '../mouse.ts';
import { type DIALOG, takesInput } from '../structs.ts';
import { skin } from '../theme/skin.ts';

/** A bit of `control_state`: the pointer is over the control, and no other holds the mouse. */
export const CS_HOVER = 1;
/** A bit of `control_state`: a button went down on the control and is still down. */
export const CS_BOUND = 2;
/** A bit of `control_state`: the control has `D_DISABLED`. */
export const CS_DISABLED = 4;
/** A bit of `control_state`: the control is locked. */
export const CS_LOCKED = 8;
/** A bit of `control_state`: the control has the input focus. */
export const CS_FOCUSED = 16;

let bound: DIALOG | null = null;
let isCarried = false;

/** Gives the mouse to a control, or to none. One that is carried along by the pointer never loses the hover. */
export function bindMouse(d: DIALOG | null, carried = false): void {
  bound = d;
  isCarried = carried;
}

function mouseState(d: DIALOG): number {
  if (!takesInput(d)) return 0;
  if (bound && mouseButtons()) {
    if (bound !== d) return 0;
    return isCarried || isMouseOver(d) ? CS_BOUND | CS_HOVER : CS_BOUND;
  }
  // D_GOTMOUSE lags behind the pointer until the manager's next turn, and an open menu bar goes without it.
  return (d.flags & D_GOTMOUSE || menuBar?.d === d) && isMouseOver(d) ? CS_HOVER : 0;
}

/** The state of any dialog object, as `CS_*` bits. */
export function control_state(d: DIALOG): number {
  const disabled = d.flags & D_DISABLED ? CS_DISABLED : 0;
  const focused = d.flags & D_GOTFOCUS ? CS_FOCUSED : 0;
  return mouseState(d) | disabled | (d.locked ? CS_LOCKED : 0) | focused;
}

/** Sets `d.locked`, for C. A locked control can be hovered and held, but never triggers or changes. */
export function set_control_locked(d: DIALOG, on: Flag): void {
  d.locked = Boolean(on);
}

/**
 * Whether a message that could trigger or change an object is kept from it: always if it is locked, and under
 * a skin also if it was disabled while it had the focus or the mouse.
 */
export function isLockedOut(d: DIALOG, msg: number): boolean {
  const isAction = (msg >= MSG_CLICK && msg <= MSG_XCHAR) || msg === MSG_WHEEL;
  return isAction && (Boolean(d.locked) || (skin !== null && (d.flags & D_DISABLED) !== 0));
}
