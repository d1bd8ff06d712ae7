// The GUI's blocking loops sleep through the turns in which nothing would happen. They wake in step with
// Allegro's, which never sleep, so input is handled at the same virtual millisecond.

import { keyBuffer } from '../../runtime/input/key-buffer.ts';
import { hasKeyboardHooks } from '../../runtime/input/read-key.ts';
import { fineNow, lastInput, nextTick, now, skipTurns } from '../../runtime/time/clock.ts';
import { msToRetraceCount } from '../../runtime/time/timers.ts';
import { readButtons, readMouseX, readMouseY, readWheel } from '../mouse-defaults.ts';
import { type DIALOG, type DIALOG_PROC, isDirty } from '../structs.ts';
import { guiVariables } from '../variables.ts';

/** A turn of more polls than this has a proc that rests, and so probably paces an animation. */
const LONGEST_PLAIN_TURN = 16;

const passiveProcs = /* @__PURE__ */ new WeakSet<DIALOG_PROC>();

/** The millisecond from which the running loop has more to do. */
let deadline = Infinity;
let isStirred = false;

/** Declares that a proc does nothing of its own accord, so that it needs no `MSG_IDLE` as time passes. */
export function passive(proc: DIALOG_PROC): DIALOG_PROC {
  passiveProcs.add(proc);
  return proc;
}

/** Keeps the running loop from sleeping up to a time. Said again in each turn for as long as it holds. */
export function wakeBy(time: number): void {
  deadline = Math.min(deadline, time);
}

/** Says that something happened in this turn, which the next ones may have to follow up. */
export function stayAwake(): void {
  isStirred = true;
}

function isHooked(): boolean {
  const hooks = guiVariables;
  const isOwnMouse =
    hooks.gui_mouse_x === readMouseX &&
    hooks.gui_mouse_y === readMouseY &&
    hooks.gui_mouse_z === readWheel &&
    hooks.gui_mouse_b === readButtons;
  const replacedProc =
    hooks.gui_shadow_box_proc ??
    hooks.gui_ctext_proc ??
    hooks.gui_button_proc ??
    hooks.gui_edit_proc ??
    hooks.gui_list_proc ??
    hooks.gui_text_list_proc;
  return !isOwnMouse || replacedProc !== null || hasKeyboardHooks();
}

/** Whether code of the program's runs in every turn, and so may be watching the time. */
function isWatched(dialog: DIALOG[]): boolean {
  for (let i = 0; dialog[i]?.proc; i++) if (!passiveProcs.has(dialog[i].proc!)) return true;
  return isHooked();
}

function hasDirty(dialog: DIALOG[]): boolean {
  for (let i = 0; dialog[i]?.proc; i++) if (isDirty(dialog[i])) return true;
  return false;
}

/** The next change of `retrace_count` or of `time()`. */
function nextVisibleTime(): number {
  return now + Math.min(msToRetraceCount(), 1000 - (now % 1000));
}

/** Gives what a loop calls after each turn, with the dialog whose objects it sends `MSG_IDLE`, if any. */
export function makeDozer(): (dialog?: DIALOG[]) => void {
  let turn = { start: now, fineStart: fineNow(), visibleTime: now };
  let lastQuietCost = 0;
  return (dialog = []) => {
    const isQuiet = !isStirred && lastInput <= turn.start && keyBuffer.length === 0;
    const cost = isQuiet ? fineNow() - turn.fineStart : 0;
    // Two quiet turns of the same length are taken to be what all the next ones would be.
    if (cost > 0 && cost === lastQuietCost && deadline > now && !hasDirty(dialog)) {
      if (!isWatched(dialog)) skipTurns(cost, deadline);
      else if (cost <= LONGEST_PLAIN_TURN) skipTurns(cost, Math.min(deadline, turn.visibleTime));
    }
    lastQuietCost = cost;
    turn = { start: now, fineStart: fineNow(), visibleTime: nextVisibleTime() };
    deadline = nextTick();
    isStirred = false;
  };
}
