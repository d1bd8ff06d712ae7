import {
  DIALOG,
  D_EXIT,
  D_HIDDEN,
  D_REDRAW_ALL,
  FALSE,
  GFX_AUTODETECT,
  MENU,
  MSG_USER,
  TRUE,
  _draw_scrollable_frame,
  _draw_textbox,
  _handle_scrollable_scroll,
  active_dialog,
  allegro_init,
  allegro_message,
  broadcast_dialog_message,
  create_bitmap,
  d_box_proc,
  d_button_proc,
  d_clear_proc,
  dialog_message,
  file_select,
  find_dialog_focus,
  globals,
  gui_set_screen,
  gui_strlen,
  gui_textout,
  init_dialog,
  init_menu,
  install_keyboard,
  install_mouse,
  mouse_x,
  mouse_y,
  offer_focus,
  position_dialog,
  readkey,
  rest,
  screen,
  set_gfx_mode,
  shutdown_dialog,
  shutdown_menu,
  stretch_blit,
  text_mode,
  update_dialog,
  update_menu,
} from 'mode13h';

function listener(msg: number, d: DIALOG, c: number): number {
  if (msg >= MSG_USER) allegro_message('message %d %d at %d\n', msg, c, d.x);
  return msg === MSG_USER ? D_REDRAW_ALL : d_button_proc(msg, d, c);
}

const below = [
  DIALOG(d_clear_proc, 0, 0, 0, 0, 0, 4),
  DIALOG(listener, 4, 4, 60, 14, 15, 2, 0, 0, 0, 0, 'Below'),
];
const above = [
  DIALOG(d_box_proc, 0, 0, 90, 50, 15, 1),
  DIALOG(listener, 5, 5, 60, 14, 15, 2, 0, D_HIDDEN, 0, 0, 'Hidden'),
  DIALOG(d_button_proc, 5, 25, 60, 14, 15, 2, 0, D_EXIT, 0, 0, 'Above'),
];
const menu = [MENU('&One'), MENU('&Two')];

function show(): void {
  stretch_blit(buffer, screen, 0, 0, 160, 100, 0, 0, 320, 200);
  rest(10);
}

allegro_init();
install_keyboard();
install_mouse();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
const buffer = create_bitmap(160, 100);
gui_set_screen(buffer);
globals.gui_mouse_x = () => mouse_x / 2;
globals.gui_mouse_y = () => mouse_y / 2;
position_dialog(above, 50, 30);

const [first, second] = [init_dialog(below, -1), init_dialog(above, -1)];
const obj = { value: -1 };
const answer = dialog_message(above, MSG_USER, 7, obj);
allegro_message('answer %d from %d, %d\n', answer, obj.value, broadcast_dialog_message(MSG_USER + 1, 8));
second.res |= answer;
const focus = { value: second.focus_obj };
offer_focus(above, 2, focus, TRUE);
second.focus_obj = focus.value;
allegro_message('focus %d %d\n', second.focus_obj, find_dialog_focus(above));
while (update_dialog(second)) show();
allegro_message('closed by %d\n', shutdown_dialog(second));
allegro_message('active %d\n', active_dialog === below);
shutdown_dialog(first);

const player = init_menu(menu, 10, 50);
while (update_menu(player)) show();
allegro_message('menu %d\n', shutdown_menu(player));

const [lines, index, offset] = [0, 99, 0].map((value) => ({ value }));
const frame = DIALOG(null, 70, 4, 86, 44);
const text = 'The parts of the stock procs, which programs borrow.';
_draw_textbox(text, lines, TRUE, 1, TRUE, 4, 70, 4, 74, 44, FALSE, 15, 1, 8);
_draw_scrollable_frame(frame, lines.value, 1, 4, 14, 1);
_handle_scrollable_scroll(frame, 20, index, offset);
text_mode(5);
const width = gui_textout(buffer, '&Old && new', 50, 88, 15, TRUE);
allegro_message(
  '%d lines, %d %d, width %d %d\n',
  lines.value,
  index.value,
  offset.value,
  width,
  gui_strlen('a&b'),
);
allegro_message('long label %d\n', gui_strlen('x'.repeat(2000)));
show();
readkey();

gui_set_screen(null);
const path = { value: 'new' };
const result = file_select('Save', path, 'txt');
allegro_message('file_select %d %s\n', result, path.value);
