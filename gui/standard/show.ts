// What the standard dialogs have in common.

import { settings } from '../../runtime/core/settings.ts';
import type { Char } from '../../runtime/core/types.ts';
import { clear_keybuf } from '../../runtime/input/read-key.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import { D_EXIT } from '../constants.ts';
import { centre_dialog, set_dialog_color } from '../dialog/arrange.ts';
import { passive } from '../dialog/doze.ts';
import { ESCAPE } from '../dialog/keyboard.ts';
import type { Area } from '../geometry.ts';
import { waitForRelease } from '../mouse.ts';
import { d_yield_proc } from '../procs/yield.ts';
import { DIALOG, type ListGetter } from '../structs.ts';
import { _gui_button_proc } from './hooks.ts';

type StandardDialog = DIALOG[] & Disposable;

let lend = (dialog: DIALOG[]): StandardDialog => Object.assign(dialog, { [Symbol.dispose]() {} });

/** Lets the C bridge swap each standard dialog for a copy that a C program's hooks can read. */
export function useStandardDialogs(lender: typeof lend): void {
  lend = lender;
}

/** Makes a dialog of some objects, in the GUI's colours and in the middle of the screen. */
export function standardDialog(objects: DIALOG[]): StandardDialog {
  const dialog = [...objects, DIALOG(d_yield_proc)];
  for (const d of dialog) passive(d.proc!);
  centre_dialog(dialog);
  set_dialog_color(dialog, videoVariables.gui_fg_color, videoVariables.gui_bg_color);
  return lend(dialog);
}

/** Drops the input that led to a standard dialog, so that it cannot also answer it. */
export function discardInput(): void {
  clear_keybuf();
  waitForRelease();
}

export function exitButton(label: string | null, area: Area, key: Char = 0): DIALOG {
  return DIALOG({ proc: _gui_button_proc, ...area, key, flags: D_EXIT, dp: label });
}

export function okAndCancel(ok: Area, cancel: Area): DIALOG[] {
  return [exitButton(settings.text('OK'), ok), exitButton(settings.text('Cancel'), cancel, ESCAPE)];
}

/** A getter for the list that `items` gives. */
export function getterOf(items: () => readonly string[]): ListGetter {
  return (index, size) => {
    if (index < 0) size.value = items().length;
    return items()[index] ?? null;
  };
}
