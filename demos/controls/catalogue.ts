// One of each control.

import {
  type BITMAP,
  DIALOG,
  D_SELECTED,
  type ListGetter,
  bitmap_mask_color,
  circlefill,
  clear_to_color,
  create_bitmap,
  d_button_proc,
  d_check_proc,
  d_drag_proc,
  d_edit_proc,
  d_icon_proc,
  d_radio_proc,
  d_slider_proc,
  d_text_list_proc,
  d_textbox_proc,
  makecol,
  screen,
} from 'mode13h';

/** The size of the cell that each control fits in. */
export const CELL = { w: 70, h: 44 };

const FRUIT = ['Apple', 'Date', 'Fig', 'Kiwi', 'Lime', 'Mango', 'Pear', 'Plum'];

const fruit: ListGetter = (index, size) => {
  size.value = FRUIT.length;
  return FRUIT[index] ?? null;
};

function makeBall(background: number): BITMAP {
  const ball = create_bitmap(22, 22);
  clear_to_color(ball, background);
  for (let r = 10; r > 0; r--)
    circlefill(ball, 7 + r * 0.4, 7 + r * 0.4, r, makecol(255 - 6 * r, 220 - 18 * r, 160 - 15 * r));
  return ball;
}

/** Each control's name and fields, placed in a cell whose corner is at (0, 0). */
export function makeCatalogue(): [name: string, control: DIALOG][] {
  const cutOut = makeBall(bitmap_mask_color(screen));
  const tile = makeBall(makecol(24, 40, 88));
  const line = { x: 2, y: 14, w: 66, h: 16 };
  const box = { x: 2, y: 2, w: 66, h: 40 };
  return [
    ['button', DIALOG({ proc: d_button_proc, ...line, y: 12, h: 20, dp: 'Apply' })],
    ['check', DIALOG({ proc: d_check_proc, ...line, flags: D_SELECTED, d1: 1, dp: 'Sound' })],
    ['radio', DIALOG({ proc: d_radio_proc, ...line, dp: 'Easy' })],
    ['icon', DIALOG({ proc: d_icon_proc, x: 21, y: 8, w: 28, h: 28, dp: tile })],
    ['drag', DIALOG({ proc: d_drag_proc, x: 24, y: 11, w: 22, h: 22, dp: cutOut })],
    ['slider', DIALOG({ proc: d_slider_proc, ...line, d1: 10, d2: 5 })],
    ['edit', DIALOG({ proc: d_edit_proc, ...line, d1: 40, dp: 'año €5' })],
    ['list', DIALOG({ proc: d_text_list_proc, ...box, d1: 2, dp: fruit })],
    ['textbox', DIALOG({ proc: d_textbox_proc, ...box, dp: 'Long text wraps and can be read by page.' })],
  ];
}
