// The procs of the standard dialogs: the program's replacement if it has set one, or the stock proc.

import { d_shadow_box_proc } from '../procs/box.ts';
import { d_button_proc } from '../procs/button.ts';
import { d_edit_proc } from '../procs/edit.ts';
import { d_text_list_proc } from '../procs/text-list.ts';
import { d_ctext_proc } from '../procs/text.ts';
import type { DIALOG } from '../structs.ts';
import { guiVariables } from '../variables.ts';

/** `gui_shadow_box_proc` if it is set, and otherwise `d_shadow_box_proc`. */
export function _gui_shadow_box_proc(msg: number, d: DIALOG, c: number): number {
  return (guiVariables.gui_shadow_box_proc ?? d_shadow_box_proc)(msg, d, c);
}

/** `gui_ctext_proc` if it is set, and otherwise `d_ctext_proc`. */
export function _gui_ctext_proc(msg: number, d: DIALOG, c: number): number {
  return (guiVariables.gui_ctext_proc ?? d_ctext_proc)(msg, d, c);
}

/** `gui_button_proc` if it is set, and otherwise `d_button_proc`. */
export function _gui_button_proc(msg: number, d: DIALOG, c: number): number {
  return (guiVariables.gui_button_proc ?? d_button_proc)(msg, d, c);
}

/** `gui_edit_proc` if it is set, and otherwise `d_edit_proc`. */
export function _gui_edit_proc(msg: number, d: DIALOG, c: number): number {
  return (guiVariables.gui_edit_proc ?? d_edit_proc)(msg, d, c);
}

/** `gui_list_proc` if it is set, and otherwise `d_text_list_proc`. */
export function _gui_list_proc(msg: number, d: DIALOG, c: number): number {
  return (guiVariables.gui_list_proc ?? d_text_list_proc)(msg, d, c);
}

/** `gui_text_list_proc` if it is set, and otherwise `d_text_list_proc`. */
export function _gui_text_list_proc(msg: number, d: DIALOG, c: number): number {
  return (guiVariables.gui_text_list_proc ?? d_text_list_proc)(msg, d, c);
}
