import {
  DIALOG,
  D_DISABLED,
  D_EXIT,
  D_O_K,
  D_SELECTED,
  GFX_AUTODETECT,
  MENU,
  type Ref,
  active_menu,
  alert,
  allegro_init,
  allegro_message,
  d_button_proc,
  d_check_proc,
  d_ctext_proc,
  d_edit_proc,
  d_list_proc,
  d_radio_proc,
  d_shadow_box_proc,
  d_slider_proc,
  d_textbox_proc,
  do_dialog,
  do_menu,
  file_select_ex,
  gfx_mode_select_ex,
  globals,
  install_keyboard,
  install_mouse,
  install_timer,
  screen,
  set_gfx_mode,
  show_mouse,
} from 'mode13h';

const name = { value: 'año' };
const chosen = new Uint8Array(20);

function planet(index: number, size: Ref<number>): string | null {
  const names = ['Mercury', 'Venus', 'Earth', 'Mars', 'Jupiter', 'Saturn', 'Uranus', 'Neptune'];
  if (index < 0) size.value = 8;
  return index < 0 ? null : names[index];
}

function picked(): number {
  allegro_message('picked %s\n', active_menu.text);
  return D_O_K;
}

const TEXT =
  'A text box wraps between words,\tkeeps tabs, and scrolls when there is more to read than fits in its four lines.\nLike this.';

const dialog = [
  DIALOG(d_shadow_box_proc, 10, 10, 300, 180, 15, 1),
  DIALOG(d_ctext_proc, 10, 16, 300, 8, 14, 1, 0, 0, 0, 0, 'New &game'),
  DIALOG(d_edit_proc, 20, 34, 120, 8, 15, 0, 0, 0, 12, 0, name),
  DIALOG(d_list_proc, 20, 50, 120, 44, 15, 0, 0, 0, 0, 0, planet, chosen),
  DIALOG(d_check_proc, 160, 32, 100, 12, 15, 1, 's', 0, 1, 0, '&Sound'),
  DIALOG(d_radio_proc, 160, 50, 100, 12, 15, 1, 0, D_SELECTED, 0, 0, 'Easy'),
  DIALOG(d_radio_proc, 160, 66, 100, 12, 15, 1, 0, 0, 0, 0, 'Hard'),
  DIALOG(d_slider_proc, 160, 84, 130, 12, 15, 1, 0, 0, 50, 0),
  DIALOG(d_textbox_proc, 20, 102, 270, 44, 15, 0, 0, 0, 0, 0, TEXT),
  DIALOG(d_button_proc, 60, 160, 80, 18, 15, 1, 0, D_EXIT, 0, 0, 'OK'),
  DIALOG(d_button_proc, 180, 160, 80, 18, 15, 1, 0, D_EXIT | D_DISABLED, 0, 0, 'Cancel'),
  DIALOG(null),
];

const sizes = [MENU('&Small', picked), MENU('  &Large', picked, null, D_SELECTED), MENU(null)];
const menu = [
  MENU('&Cut\tCtrl+X', picked),
  MENU('&Paste', picked, null, D_DISABLED),
  MENU(''),
  MENU('Si&ze', null, sizes),
];

allegro_init();
install_keyboard();
install_mouse();
install_timer();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
show_mouse(screen);
globals.gui_fg_color = 15;
allegro_message('do_dialog %d\n', do_dialog(dialog, 2));
const signed = new Int8Array(chosen.buffer);
allegro_message('%s, %d %d %d, slider %d\n', name.value, signed[1], signed[2], signed[4], dialog[7].d2);
allegro_message('alert %d\n', alert('Really', 'quit?', null, '&Yes', '&No', 'y', 'n'));
allegro_message('do_menu %d\n', do_menu(menu, 40, 40));
allegro_message('do_menu %d\n', do_menu(menu, 300, 190));
const path = { value: '' };
for (let i = 0; i < 2; i++) {
  const result = file_select_ex('Open', path, 'pcx', 1024, 0, 0);
  allegro_message('file_select_ex %d %s\n', result, path.value);
}
const [card, w, h, depth] = [GFX_AUTODETECT, 640, 480, 16].map((value) => ({ value }));
const result = gfx_mode_select_ex(card, w, h, depth);
allegro_message('gfx_mode_select_ex %d %d %d %d %d\n', result, card.value, w.value, h.value, depth.value);
