import {
  DIALOG,
  D_EXIT,
  centre_dialog,
  d_button_proc,
  d_ctext_proc,
  d_shadow_box_proc,
  ord,
  popup_dialog,
  set_dialog_color,
} from 'mode13h';
import { CREAM, PANEL, YELLOW } from './colors.ts';

/** Shows controls in a titled box, with the focus on the first. Gives the one that closed it, unless Esc did. */
export function runPanel(title: string, w: number, h: number, controls: DIALOG[]): DIALOG | undefined {
  const heading = DIALOG({ proc: d_ctext_proc, y: 10, w, h: 8, dp: title });
  const dialog = [DIALOG({ proc: d_shadow_box_proc, w, h }), heading, ...controls];
  set_dialog_color(dialog, CREAM, PANEL);
  heading.fg = YELLOW;
  centre_dialog(dialog);
  return dialog[popup_dialog(dialog, dialog.indexOf(controls[0]))];
}

/** A button that closes its panel. */
export function button(label: string, x: number, y: number, key = ''): DIALOG {
  return DIALOG({ proc: d_button_proc, x, y, w: 72, h: 16, key: ord(key), flags: D_EXIT, dp: label });
}
