// The twin of player.c.

import * as al from 'mode13h';
import type { BITMAP, DIALOG, DIALOG_PROC, FONT, ListGetter, MENU } from 'mode13h';

const MAX_ITEMS = 256;
const STEMS = ['apple', 'Apricot', 'banana split with everything on top', 'año', 'b', '', 'Cherry'];

let position = 1;
const word = (): string => al.argv[position++];
const number = (): number => Number(word());
const optionalWord = (): string | null => (number() ? word() : null);
const say = (text: string): void => al.allegro_message('%s', text);
const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

const procs: DIALOG_PROC[] = [];

function shade(n: number): number {
  return n < 0 || al.get_color_depth() === 8 ? n : al.makecol((n * 37) & 255, (n * 91) & 255, (n * 53) & 255);
}

function makeFont(height: number, colors: number): FONT {
  const sheet = al.create_bitmap_ex(8, 96 * 12, height + 2);
  al.clear_to_color(sheet, 255);
  for (let i = 0; i < 95; i++)
    for (let y = 0; y < height; y++)
      for (let x = 0; x < 4 + (i % 6); x++)
        al.putpixel(
          sheet,
          1 + i * 12 + x,
          1 + y,
          i && (x * 3 + y * 5 + i * x * y) % 7 < 2 ? 1 + ((x + y) % colors) : 0,
        );
  return al.grab_font_from_bitmap(sheet)!;
}

function makePicture(w: number, h: number): BITMAP {
  const bmp = al.create_bitmap(w, h);
  for (let i = 0; i < w * h; i++)
    al.putpixel(bmp, i % w, i / w, i % 5 ? shade(32 + ((i * 7) % 60)) : al.bitmap_mask_color(bmp));
  return bmp;
}

const getters = [0, 1, 4, 13, 200].map((items): ListGetter => (index, size) => {
  size.value = items;
  return index < 0 ? null : STEMS[(index * 3) % 7] + index;
});

function onMenu(): number {
  const { text, dp: answer } = al.active_menu;
  say(`chose ${text}\n`);
  if (answer >= 0) return answer;
  say(`nested alert ${al.alert('From a callback', null, null, '&Yes', '&No', 'y', 'n')}\n`);
  return al.D_O_K;
}

function onShortcut(): number {
  say('shortcut\n');
  return al.D_REDRAW;
}

function onSlide(answer: number, value: number): number {
  say(`slid to ${value}\n`);
  return answer;
}

const oddModes = (card: number, w: number, h: number, depth: number): boolean =>
  ((card & 7) + (w >> 3) + h + depth) % 3 === 0;

const probeProc: DIALOG_PROC = (msg, d, c) => al.d_box_proc(msg, d, c) | (msg === d.d1 ? d.d2 : al.D_O_K);

function spy(proc: DIALOG_PROC, index?: number): DIALOG_PROC {
  return (msg, d, c) => {
    const isPolled = msg === al.MSG_IDLE || msg === al.MSG_WANTMOUSE;
    const flags = msg === al.MSG_START ? 0 : d.flags;
    if (!isPolled)
      say(
        `${al.clock() / 1000} ms: object ${index ?? d.x + 1000 * d.y} gets ${msg} ${c} with flags ${flags}\n`,
      );
    const answer = proc(msg, d, c);
    if (!isPolled && answer) say(`answers ${answer}\n`);
    return answer;
  };
}

function readMenu(): MENU[] | null {
  const menu = times(number(), () =>
    al.MENU({
      text: word(),
      proc: number() ? onMenu : null,
      flags: number(),
      dp: number(),
      child: readMenu(),
    }),
  );
  return menu.length > 0 ? menu : null;
}

const POINTERS: Record<string, () => unknown> = {
  text: word,
  font: () => fonts[number()],
  picture: () => pictures[number()],
  list: () => getters[number()],
  number,
  menu: readMenu,
  selection: () => new Uint8Array(MAX_ITEMS),
  shortcut: () => onShortcut,
  slide: () => onSlide,
  null: () => null,
};

function readObject(index: number): DIALOG {
  const known = [
    al.d_clear_proc,
    al.d_box_proc,
    al.d_shadow_box_proc,
    al.d_bitmap_proc,
    al.d_text_proc,
    al.d_ctext_proc,
    al.d_rtext_proc,
    al.d_button_proc,
    al.d_check_proc,
    al.d_radio_proc,
    al.d_icon_proc,
    al.d_keyboard_proc,
    al.d_edit_proc,
    al.d_list_proc,
    al.d_text_list_proc,
    al.d_textbox_proc,
    al.d_slider_proc,
    al.d_menu_proc,
    al.d_yield_proc,
    probeProc,
  ];
  const proc = (procs[index] = known[number()]);
  const [x, y, w, h, fg, bg, key, flags, d1, d2] = times(10, number);
  const [dp, dp2, dp3] = times(3, () => POINTERS[word()]());
  return al.DIALOG(
    isTimed ? spy(proc, index) : proc,
    x,
    y,
    w,
    h,
    shade(fg),
    shade(bg),
    key,
    flags,
    d1,
    d2,
    dp,
    dp2,
    dp3,
  );
}

function reportFields(): void {
  dialog.forEach(({ x, y, w, h, flags, d1, d2, dp, dp2 }, i) => {
    say(`${i}: ${x} ${y} ${w} ${h} flags ${flags} d1 ${d1} d2 ${d2}`);
    if (procs[i] === al.d_edit_proc) say(` ${dp}`);
    if (dp2 instanceof Uint8Array) dp2.forEach((byte, j) => byte && say(` ${j}=${byte}`));
    say('\n');
  });
}

const CALLS: Record<string, () => number> = {
  do_dialog: () => al.do_dialog(dialog, number()),
  popup_dialog: () => al.popup_dialog(dialog, number()),
  do_menu: () => al.do_menu(menu!, number(), number()),
  alert3() {
    const [s1, s2, s3, b1, b2, b3] = times(6, optionalWord);
    return al.alert3(s1, s2, s3, b1, b2, b3, 'a', 'B', 27);
  },
  file_select_ex() {
    const path = { value: word() };
    const result = al.file_select_ex('Pick a &file', path, optionalWord(), number(), number(), number());
    say(`path ${path.value}\n`);
    return result;
  },
  gfx_mode_select_filter() {
    const [card, w, h, depth] = times(4, () => ({ value: number() }));
    const result = al.gfx_mode_select_filter(card, w, h, number() ? depth : null, number() ? oddModes : null);
    say(`mode ${card.value} ${w.value} ${h.value} ${depth.value}\n`);
    return result;
  },
};

const { globals } = al;
al.allegro_init();
al.install_keyboard();
al.install_mouse();
al.install_timer();
al.set_color_depth(number());
al.set_gfx_mode(al.GFX_AUTODETECT, 320, 200, 0, 0);
const fonts = [al.font, makeFont(11, 1), makeFont(6, 9)];
const pictures = times(4, (i) => makePicture(6 + 9 * i, 20 - 4 * i));
globals.font = fonts[number()];
globals.gui_font_baseline = number();
globals.gui_mouse_focus = number();
globals.gui_fg_color = shade(number());
globals.gui_bg_color = shade(number());
const isTimed = number();
if (isTimed && number()) {
  globals.gui_shadow_box_proc = spy(al.d_box_proc);
  globals.gui_ctext_proc = spy(al.d_text_proc);
  globals.gui_button_proc = spy(al.d_button_proc);
  globals.gui_edit_proc = spy(al.d_edit_proc);
  globals.gui_list_proc = globals.gui_text_list_proc = spy(al.d_list_proc);
  globals.gui_menu_draw_menu = (x, y, w, h) =>
    al.rectfill(al.gui_get_screen(), x, y, x + w - 1, y + h - 1, shade(3));
  globals.gui_menu_draw_menu_item = (item, ...rest) => say(`item ${item.text} ${rest.join(' ')}\n`);
}
const dialog = times(number(), readObject);
const menu = readMenu();
globals.keyboard_lowlevel_callback = (scancode) => {
  if (scancode === (al.KEY_ALT | 0x80)) reportFields();
};
for (let y = 0; y < al.SCREEN_H; y++) al.hline(al.screen, 0, y, al.SCREEN_W - 1, shade(16 + (y >> 4)));
if (number()) al.show_mouse(al.screen);
for (const call = position; ; position = call) {
  say(`result ${CALLS[word()]()}\n`);
  reportFields();
  al.rest(7);
}
