// Sending messages to objects.

import type { Ref } from '../../runtime/core/types.ts';
import { scare_mouse, scare_mouse_area, unscare_mouse } from '../../runtime/input/scare.ts';
import {
  D_DIRTY,
  D_HIDDEN,
  D_O_K,
  D_REDRAWME,
  MSG_DRAW,
  MSG_END,
  MSG_IDLE,
  MSG_START,
  MSG_USER,
  MSG_WANTMOUSE,
} from '../constants.ts';
import { isLockedOut } from '../controls/state.ts';
import { hideTooltip, showTooltipIfDue } from '../controls/tooltip.ts';
import { checkDialog } from '../misuse.ts';
import { d_clear_proc } from '../procs/clear.ts';
import { type DIALOG, type DIALOG_PLAYER, isDirty } from '../structs.ts';
import { guiVariables } from '../variables.ts';
import { stayAwake } from './doze.ts';
import { menuBar } from './session.ts';

function draw(d: DIALOG, c: number): number {
  const hadTooltip = hideTooltip();
  if (d.proc === d_clear_proc) scare_mouse();
  else scare_mouse_area(d.x, d.y, d.w, d.h);
  try {
    return d.proc!(MSG_DRAW, d, c);
  } finally {
    unscare_mouse();
    if (hadTooltip) showTooltipIfDue();
  }
}

/**
 * Sends a message to one object and gives its answer. For `MSG_DRAW` it keeps the pointer out of the
 * way, and skips a hidden object.
 */
export function object_message(d: DIALOG, msg: number, c: number): number {
  if (typeof d?.proc !== 'function')
    throw new Error('object_message: the object has no proc; pass one DIALOG, such as dialog[1]');
  msg |= 0;
  if (msg === MSG_DRAW ? d.flags & D_HIDDEN : isLockedOut(d, msg)) return D_O_K;
  const answer = msg === MSG_DRAW ? draw(d, c | 0) : d.proc(msg, d, c | 0);
  if (msg === MSG_IDLE ? answer : msg !== MSG_WANTMOUSE) stayAwake();
  if (answer & D_REDRAWME) d.flags |= D_DIRTY;
  return answer & ~D_REDRAWME;
}

export function redraw(d: DIALOG): void {
  object_message(d, MSG_DRAW, 0);
}

/** Whether an object is dirty, which the caller must then see to. */
export function takeDirty(d: DIALOG): boolean {
  if (!isDirty(d)) return false;
  d.flags &= ~D_DIRTY;
  return true;
}

/** Sends a message to every object, or to `only`. `last.obj` becomes the last one to ask for anything. */
function sendRound(dialog: DIALOG[], msg: number, c: number, last?: { obj: number }, only?: DIALOG): number {
  const reachesHidden = msg === MSG_START || msg === MSG_END || msg >= MSG_USER;
  let answers = D_O_K;
  for (let i = 0; dialog[i]?.proc; i++) {
    const d = dialog[i];
    if ((only && d !== only) || (d.flags & D_HIDDEN && !reachesHidden)) continue;
    const answer = object_message(d, msg, c);
    answers |= answer;
    if (answer && last) last.obj = i;
    if (msg === MSG_IDLE && takeDirty(d)) redraw(d);
  }
  return answers;
}

/** While a menu bar is open it alone gets a message, unless that closes it. */
export function sendToAll(dialog: DIALOG[], msg: number, c: number, last?: { obj: number }): number {
  const barAnswer = menuBar ? sendRound(dialog, msg, c, last, menuBar.d) : D_O_K;
  return menuBar ? barAnswer : barAnswer | sendRound(dialog, msg, c, last);
}

/**
 * Sends a message to every object of a dialog, and gives their answers combined. `obj` gets the index of
 * the last one that did not answer `D_O_K`.
 */
export function dialog_message(dialog: DIALOG[], msg: number, c: number, obj: Ref<number> | null): number {
  checkDialog(dialog, 'dialog_message');
  const last = { obj: -1 };
  const answers = sendToAll(dialog, msg | 0, c, last);
  if (obj && last.obj >= 0) obj.value = last.obj;
  return answers;
}

/** Sends a message to every object of the active dialog, and gives their answers combined. */
export function broadcast_dialog_message(msg: number, c: number): number {
  const dialog = guiVariables.active_dialog;
  return dialog ? sendToAll(dialog, msg | 0, c) : D_O_K;
}

/** Adds to what a dialog's objects have asked of the manager. */
export function request(player: DIALOG_PLAYER, answers: number): void {
  player.res |= answers;
}

/** Sends a message to one object of a running dialog, and notes what it asks for. */
export function tell(player: DIALOG_PLAYER, index: number, msg: number, c = 0): void {
  const answer = object_message(player.dialog[index], msg, c);
  request(player, answer);
  if (answer) player.obj = index;
}
