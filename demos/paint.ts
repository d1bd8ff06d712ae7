// A paint program in mode 13h. It opens and saves PCX files, and the right button brings up a menu.

import {
  type BITMAP,
  DIALOG,
  D_CLOSE,
  D_GOTFOCUS,
  D_O_K,
  D_REDRAW,
  D_SELECTED,
  FA_ALL,
  GFX_AUTODETECT,
  MENU,
  MID,
  MSG_CLICK,
  MSG_DRAW,
  PALETTE,
  alert,
  allegro_init,
  blit,
  circlefill,
  clear_bitmap,
  clear_to_color,
  create_bitmap,
  d_box_proc,
  d_clear_proc,
  d_ctext_proc,
  d_keyboard_proc,
  d_menu_proc,
  d_radio_proc,
  d_slider_proc,
  d_yield_proc,
  destroy_bitmap,
  do_dialog,
  do_menu,
  draw_sprite_h_flip,
  file_exists,
  file_select_ex,
  get_filename,
  globals,
  gui_bg_color,
  gui_fg_color,
  gui_mg_color,
  gui_mouse_b,
  gui_mouse_x,
  gui_mouse_y,
  install_keyboard,
  install_mouse,
  install_timer,
  load_pcx,
  makecol,
  object_message,
  ord,
  rect,
  rectfill,
  rest,
  save_pcx,
  screen,
  set_dialog_color,
  set_gfx_mode,
  set_mouse_sprite,
  set_palette,
  set_window_title,
} from 'mode13h';
import { drawSunset, makePalette } from './paint/sunset.ts';
import { BRUSH, FILL, LINE, applyTool, drawIcon } from './paint/tools.ts';

allegro_init();
install_keyboard();
install_mouse();
install_timer();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
set_window_title('Paint');

const path = { value: 'sunset.pcx' };
let palette = makePalette();
let picture = create_bitmap(256, 152);
let previous = create_bitmap(256, 152);
let isChanged = false;
let color = 188;

/** The program's own colours are the nearest ones in the picture's palette. */
function usePalette(): void {
  set_palette(palette);
  globals.gui_fg_color = makecol(224, 228, 236);
  globals.gui_mg_color = makecol(88, 92, 116);
  globals.gui_bg_color = makecol(36, 40, 56);
  set_dialog_color(dialog, gui_fg_color, gui_bg_color);
  set_mouse_sprite(null);
}

function copy(from: BITMAP, to: BITMAP): void {
  blit(from, to, 0, 0, 0, 0, from.w, from.h);
}

function beginChange(): void {
  copy(picture, previous);
  isChanged = true;
}

function mayDiscard(): boolean {
  return !isChanged || alert('Your changes are not saved.', null, null, '&Discard', '&Keep', 'd', 'k') === 1;
}

function open(): number {
  if (!mayDiscard() || !file_select_ex('Open a picture', path, 'pcx', 1024, 256, 168)) return D_O_K;
  const colors = PALETTE();
  const loaded = load_pcx(path.value, colors);
  if (!loaded) {
    alert('Cannot open', get_filename(path.value), null, 'OK', null, 0, 0);
    return D_O_K;
  }
  destroy_bitmap(picture);
  destroy_bitmap(previous);
  [picture, previous, palette] = [loaded, create_bitmap(loaded.w, loaded.h), colors];
  copy(picture, previous);
  isChanged = false;
  usePalette();
  return D_REDRAW;
}

function save(): number {
  if (!file_select_ex('Save the picture', path, 'pcx', 1024, 256, 168)) return D_O_K;
  const name = get_filename(path.value);
  const isTaken = file_exists(path.value, FA_ALL, null);
  if (isTaken && alert(name, 'already exists.', null, '&Replace', '&Keep', 'r', 'k') !== 1) return D_O_K;
  if (save_pcx(path.value, picture, palette) === 0) isChanged = false;
  else alert('Cannot save', name, null, 'OK', null, 0, 0);
  return D_O_K;
}

function undo(): number {
  [picture, previous] = [previous, picture];
  isChanged = true;
  return D_REDRAW;
}

function mirror(): number {
  beginChange();
  clear_bitmap(picture);
  draw_sprite_h_flip(picture, previous, 0, 0);
  return D_REDRAW;
}

function wipe(): number {
  beginChange();
  clear_to_color(picture, color);
  return D_REDRAW;
}

function about(): number {
  alert('Paint', '320x200 in 256 colours,', 'drawn by mode13h', '&OK', null, 'o', 0);
  return D_O_K;
}

/** Draws with the chosen tool for as long as the button is held. */
function stroke(d: DIALOG): void {
  const tool = tools.findIndex(({ flags }) => flags & D_SELECTED);
  const isShape = tool >= LINE && tool !== FILL;
  let [startX, startY] = [gui_mouse_x() - d.x, gui_mouse_y() - d.y];
  let [x, y] = [startX, startY];
  beginChange();
  for (;;) {
    if (isShape) copy(previous, picture);
    applyTool(picture, tool, startX, startY, x, y, sizeSlider.d2, color);
    object_message(d, MSG_DRAW, 0);
    while (gui_mouse_b() && x === gui_mouse_x() - d.x && y === gui_mouse_y() - d.y) rest(1);
    if (!gui_mouse_b()) return;
    if (!isShape) [startX, startY] = [x, y];
    [x, y] = [gui_mouse_x() - d.x, gui_mouse_y() - d.y];
  }
}

function canvasProc(msg: number, d: DIALOG, buttons: number): number {
  if (msg === MSG_DRAW) {
    rectfill(screen, d.x, d.y, d.x + d.w - 1, d.y + d.h - 1, gui_mg_color);
    blit(picture, screen, 0, 0, d.x, d.y, d.w, d.h);
  }
  if (msg !== MSG_CLICK) return D_O_K;
  if (buttons & 2) return do_menu(editMenu, gui_mouse_x(), gui_mouse_y()) >= 0 ? D_REDRAW : D_O_K;
  stroke(d);
  return D_O_K;
}

function paletteProc(msg: number, d: DIALOG): number {
  if (msg === MSG_CLICK) {
    color = MID(0, (gui_mouse_x() - d.x) >> 2, 63) + 64 * MID(0, ((gui_mouse_y() - d.y) / 5) | 0, 3);
    return D_REDRAW;
  }
  for (let i = 0; msg === MSG_DRAW && i < 256; i++) {
    const [x, y] = [d.x + (i & 63) * 4, d.y + (i >> 6) * 5];
    rectfill(screen, x, y, x + 3, y + 4, i);
    if (i === color) rect(screen, x, y, x + 3, y + 4, (i & 31) < 20 ? gui_fg_color : gui_bg_color);
  }
  return D_O_K;
}

/** Shows the brush as it is now. */
function sampleProc(msg: number, d: DIALOG, c: number): number {
  d_box_proc(msg, d, c);
  if (msg === MSG_DRAW) circlefill(screen, d.x + d.w / 2, d.y + d.h / 2, sizeSlider.d2, color);
  return D_O_K;
}

/** A radio button with a look of its own. */
function toolProc(msg: number, d: DIALOG, c: number): number {
  if (msg !== MSG_DRAW) return d_radio_proc(msg, d, c);
  const isOn = d.flags & D_SELECTED;
  rectfill(screen, d.x, d.y, d.x + d.w - 1, d.y + d.h - 1, isOn ? makecol(208, 64, 124) : gui_mg_color);
  if (d.flags & D_GOTFOCUS) rect(screen, d.x, d.y, d.x + d.w - 1, d.y + d.h - 1, d.fg);
  drawIcon(screen, d.d2, d.x + 5, d.y + 5, d.fg);
  return D_O_K;
}

const fileMenu = [
  MENU('&Open\t^O', open),
  MENU('&Save\t^S', save),
  MENU(''),
  MENU('&Quit\tEsc', () => D_CLOSE),
];
const editMenu = [MENU('&Undo\t^Z', undo), MENU(''), MENU('&Mirror', mirror), MENU('&Clear', wipe)];
const menuBar = [MENU('&File', null, fileMenu), MENU('&Edit', null, editMenu), MENU('&About', about)];

const tools = ['b', 's', 'l', 'r', 'o', 'f'].map((key, tool) =>
  DIALOG({
    proc: toolProc,
    x: 6 + 22 * (tool & 1),
    y: 20 + 22 * (tool >> 1),
    w: 20,
    h: 20,
    key,
    flags: tool === BRUSH ? D_SELECTED : 0,
    d2: tool,
  }),
);
const sample = DIALOG(sampleProc, 6, 122, 42, 74);
const sizeSlider = DIALOG({
  proc: d_slider_proc,
  x: 6,
  y: 104,
  w: 42,
  h: 11,
  d1: 12,
  d2: 3,
  dp2: () => object_message(sample, MSG_DRAW, 0),
});
const control = (letter: string): number => ord(letter) - ord('a') + 1;

const dialog = [
  DIALOG(d_clear_proc),
  DIALOG({ proc: d_menu_proc, w: 320, dp: menuBar }),
  ...tools,
  DIALOG({ proc: d_ctext_proc, x: 6, y: 93, w: 42, h: 8, dp: 'Size' }),
  sizeSlider,
  sample,
  DIALOG(canvasProc, 56, 20, 256, 152),
  DIALOG(paletteProc, 56, 176, 256, 20),
  DIALOG({ proc: d_keyboard_proc, key: control('o'), d1: -1, d2: -1, dp: open }),
  DIALOG({ proc: d_keyboard_proc, key: control('s'), d1: -1, d2: -1, dp: save }),
  DIALOG({ proc: d_keyboard_proc, key: control('z'), d1: -1, d2: -1, dp: undo }),
  DIALOG(d_yield_proc),
];

usePalette();
drawSunset(picture);
copy(picture, previous);
do do_dialog(dialog, -1);
while (!mayDiscard());
