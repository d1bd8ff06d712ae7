// A dialog or menu that nobody is using sleeps, provided that no code of the program's could tell.

import { hasKeyboardHooks, keypressed } from '../../runtime/input/read-key.ts';
import { idle, lastInput, now } from '../../runtime/time/clock.ts';
import { readButtons, readMouseX, readMouseY, readWheel } from '../mouse-defaults.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { guiVariables } from '../variables.ts';

/** After this long without input, no double click, tooltip or submenu is still to come. */
const SETTLE_MS = 1000;
const NAP_MS = 1000;
const QUICK_TURN_MS = 5;
const TURNS_TO_CATCH_UP = 2;

const passiveProcs = /* @__PURE__ */ new WeakSet<DIALOG_PROC>();

/** Declares that a proc does nothing of its own accord, so that it need not get `MSG_IDLE` all the time. */
export function passive(proc: DIALOG_PROC): DIALOG_PROC {
  passiveProcs.add(proc);
  return proc;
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

function isPassive(dialog: DIALOG[]): boolean {
  for (let i = 0; dialog[i]?.proc; i++) if (!passiveProcs.has(dialog[i].proc!)) return false;
  return true;
}

/** Gives what a blocking loop calls after each turn, to sleep until input or a timer once all is quiet. */
export function makeDozer(): (dialog?: DIALOG[]) => void {
  const opened = now;
  const isQuiet = (): boolean => now - Math.max(opened, lastInput) >= SETTLE_MS;
  let lastTurn = now;
  let turnsAwake = 0;
  return (dialog = []) => {
    // A nap or a slow callback may have left work that takes a few turns.
    turnsAwake = now - lastTurn > QUICK_TURN_MS ? 0 : turnsAwake + 1;
    lastTurn = now;
    if (turnsAwake < TURNS_TO_CATCH_UP || !isQuiet() || isHooked() || !isPassive(dialog)) return;
    // Looking for a key is a poll, which may itself bring input.
    if (!keypressed() && isQuiet()) idle(NAP_MS);
  };
}
