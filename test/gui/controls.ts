// One of each control, for tests of what they all have in common.

import {
  type BITMAP,
  DIALOG,
  type ListGetter,
  clear_to_color,
  create_bitmap,
  d_button_proc,
  d_check_proc,
  d_drag_proc,
  d_edit_proc,
  d_icon_proc,
  d_list_proc,
  d_radio_proc,
  d_slider_proc,
  d_text_list_proc,
  d_textbox_proc,
  makecol,
} from 'mode13h';

const AREA = { x: 40, y: 40, w: 100, h: 40, fg: 15, bg: 1 };

export const numbers: ListGetter = (index, size) => {
  size.value = 50;
  return `${index}`;
};

export function picture(): BITMAP {
  const bmp = create_bitmap(10, 10);
  clear_to_color(bmp, makecol(255, 0, 0));
  return bmp;
}

export const button = (fields: Partial<DIALOG> = {}) =>
  DIALOG({ proc: d_button_proc, ...AREA, dp: 'OK', ...fields });

export const CONTROLS = {
  button,
  check: () => button({ proc: d_check_proc }),
  radio: () => button({ proc: d_radio_proc }),
  icon: () => button({ proc: d_icon_proc, dp: picture() }),
  edit: () => button({ proc: d_edit_proc, d1: 20 }),
  list: () => button({ proc: d_list_proc, dp: numbers }),
  textList: () => button({ proc: d_text_list_proc, dp: numbers }),
  textbox: () => button({ proc: d_textbox_proc, dp: 'line\n'.repeat(50) }),
  slider: () => button({ proc: d_slider_proc, dp: null, d1: 100, d2: 10 }),
  drag: () => button({ proc: d_drag_proc, dp: picture() }),
};
