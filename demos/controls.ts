// Every control in every state. The first three columns are live, and the bottom line names the state of the
// control in use. The menu switches between the theme and Allegro's own look.

import {
  CS_BOUND,
  CS_DISABLED,
  CS_FOCUSED,
  CS_HOVER,
  CS_LOCKED,
  DIALOG,
  D_CLOSE,
  D_DISABLED,
  D_O_K,
  D_REDRAW,
  D_REDRAWME,
  GFX_AUTODETECT,
  type GUI_THEME,
  MENU,
  MSG_DRAW,
  MSG_IDLE,
  allegro_init,
  bitmap_mask_color,
  clear_to_color,
  control_state,
  create_bitmap,
  d_clear_proc,
  d_ctext_proc,
  d_menu_proc,
  d_text_proc,
  d_yield_proc,
  default_gui_theme,
  do_dialog,
  draw_sprite,
  font,
  gui_bg_color,
  gui_fg_color,
  gui_mg_color,
  install_keyboard,
  install_mouse,
  install_timer,
  rectfill,
  screen,
  set_color_depth,
  set_dialog_color,
  set_gfx_mode,
  set_gui_theme,
  textout_centre_ex,
} from 'mode13h';
import { CELL, makeCatalogue } from './controls/catalogue.ts';
import { drawSpecimen } from './controls/specimen.ts';

const STATE_NAMES = ['HOVER', 'BOUND', 'DISABLED', 'LOCKED', 'FOCUSED'];
const LIVE_COLUMNS = Object.entries({ Normal: 0, Disabled: CS_DISABLED, Locked: CS_LOCKED });
const POSED_COLUMNS = Object.entries({
  Hover: CS_HOVER,
  Pressed: CS_HOVER | CS_BOUND,
  Bound: CS_BOUND,
  Focused: CS_FOCUSED,
});
const [LEFT, TOP, STEP] = [72, 48, 80];
const POSED_LEFT = LEFT + LIVE_COLUMNS.length * STEP;

allegro_init();
install_keyboard();
install_mouse();
install_timer();
set_color_depth(32);
set_gfx_mode(GFX_AUTODETECT, 640, 480, 0, 0);

const catalogue = makeCatalogue();
const sheet = create_bitmap(POSED_COLUMNS.length * STEP, catalogue.length * CELL.h);

const controls = catalogue.flatMap(([name, control], row) =>
  LIVE_COLUMNS.map(([, state], column) =>
    DIALOG({
      ...control,
      x: control.x + LEFT + column * STEP,
      y: control.y + TOP + row * CELL.h,
      flags: control.flags | (state & CS_DISABLED ? D_DISABLED : 0),
      locked: state & CS_LOCKED,
      tooltip: state & CS_LOCKED ? `This ${name} is locked` : control.proc!.name,
    }),
  ),
);

function statusProc(msg: number, d: DIALOG, c: number): number {
  if (msg !== MSG_IDLE) return d_text_proc(msg, d, c);
  const withState = (bits: number): DIALOG | undefined =>
    controls.find((control) => control_state(control) & bits);
  const control = withState(CS_HOVER | CS_BOUND) ?? withState(CS_FOCUSED);
  const names = control ? STATE_NAMES.filter((_, bit) => control_state(control) & (1 << bit)) : [];
  const text = (
    control ? `${control.proc!.name}: ${names.join(' | ')}` : 'Point at a control, or press Tab.'
  ).padEnd(76);
  if (text === d.dp) return D_O_K;
  d.dp = text;
  return D_REDRAWME;
}

function sheetProc(msg: number, d: DIALOG): number {
  if (msg === MSG_DRAW) draw_sprite(screen, sheet, d.x, d.y);
  return D_O_K;
}

function useTheme(theme: GUI_THEME | null): number {
  set_gui_theme(theme);
  clear_to_color(sheet, bitmap_mask_color(sheet));
  catalogue.forEach(([, control], row) => {
    POSED_COLUMNS.forEach(([, state], column) => {
      const [x, y] = [column * STEP, row * CELL.h];
      if (drawSpecimen(sheet, x, y, control, state)) return;
      rectfill(sheet, x, y, x + CELL.w - 1, y + CELL.h - 1, bitmap_mask_color(sheet));
      textout_centre_ex(sheet, font, 'never', x + CELL.w / 2, y + CELL.h / 2 - 4, gui_mg_color, -1);
    });
  });
  return D_REDRAW;
}

const looks = [MENU('&Theme', () => useTheme(default_gui_theme)), MENU('&Allegro', () => useTheme(null))];
const menuBar = [MENU('&Look', null, looks), MENU('&Quit', () => D_CLOSE)];

const dialog = [
  DIALOG(d_clear_proc),
  DIALOG({ proc: d_menu_proc, w: 640, dp: menuBar }),
  ...[...LIVE_COLUMNS, ...POSED_COLUMNS].map(([name], i) =>
    DIALOG({ proc: d_ctext_proc, x: LEFT + i * STEP, y: TOP - 16, w: CELL.w, h: 8, dp: name }),
  ),
  ...catalogue.map(([name], i) => DIALOG({ proc: d_text_proc, x: 8, y: TOP + i * CELL.h + 18, dp: name })),
  DIALOG(sheetProc, POSED_LEFT, TOP),
  DIALOG({ proc: statusProc, x: 8, y: 462, w: 624, h: 8, dp: '' }),
  ...controls,
  DIALOG(d_yield_proc),
];

set_dialog_color(dialog, gui_fg_color, gui_bg_color);
useTheme(default_gui_theme);
do_dialog(dialog, -1);
