// Dialogs drawn on a memory bitmap, by messages alone: a running dialog would measure its own waiting.

import * as al from '../../../index.ts';
import { keep, noise, picture } from '../support.ts';
import type { Area, Case } from '../types.ts';

const header = `
static int gui_items;
static char *gui_item(int index, int *size) {
  static char text[32];
  if (index < 0) return *size = gui_items, NULL;
  return sprintf(text, "Item number %d", index), text;
}
static char *gui_prose(int length) {
  char *text = calloc(length + 1, 1);
  for (int i = 0; i < length; i++) { unsigned n = noise() % 400; text[i] = n == 0 ? '\\n' : n < 70 ? ' ' : 'a' + n % 26; }
  return text;
}
static void gui_begin(int depth) {
  set_color_depth(depth);
  select_palette(default_palette);
  gui_set_screen(picture(depth, 640, 480));
  /* Allegro locks the screen for MSG_DRAW, even when it draws elsewhere. */
  screen = gui_get_screen();
}
static MENU gui_bar[] = {{"&File"}, {"&Edit"}, {"&Help"}, {NULL}};`;

function begin(depth: number): void {
  al.set_color_depth(depth);
  al.select_palette(al.default_palette);
  al.gui_set_screen(picture(depth, 640, 480));
}

function items(count: number): al.ListGetter {
  return (index, size) => {
    size.value = count;
    return index < 0 ? null : `Item number ${index}`;
  };
}

function prose(length: number): string {
  const char = (n: number) => (n === 0 ? '\n' : n < 70 ? ' ' : String.fromCharCode(97 + (n % 26)));
  return Array.from({ length }, () => char(noise() % 400)).join('');
}

type Row = [
  proc: keyof typeof al,
  x: number,
  y: number,
  w: number,
  h: number,
  flags: number,
  d1: number,
  dp?: string,
];

/** A settings window with most of the stock procs. A `dp` that starts with `$` names data of the case's. */
const WINDOW: Row[] = [
  ['d_shadow_box_proc', 100, 60, 440, 340, 0, 0],
  ['d_menu_proc', 101, 61, 437, 0, 0, 0, '$menu'],
  ['d_ctext_proc', 110, 84, 420, 8, 0, 0, 'Game settings'],
  ['d_text_proc', 110, 104, 40, 8, 0, 0, '&Name:'],
  ['d_edit_proc', 160, 104, 240, 8, 0, 40, 'A player with a name'],
  ['d_list_proc', 110, 124, 200, 124, al.D_GOTFOCUS, 3, '$list'],
  ['d_textbox_proc', 320, 124, 210, 124, 0, 0, '$prose'],
  ...[0, 1, 2].flatMap((i): Row[] => [
    ['d_check_proc', 110, 260 + 20 * i, 130, 14, i & 2, 1, `Option &${i}`],
    ['d_radio_proc', 250, 260 + 20 * i, 130, 14, ~i & 2, 0, `Level ${i}`],
    ['d_slider_proc', 390, 260 + 20 * i, 140, 14, 0, 100],
    ['d_button_proc', 160 + 110 * i, 360, 100, 22, 0, 0, ['&OK', '&Apply', '&Cancel'][i]],
  ]),
];

function redrawWindow(depth: number): Case {
  const pointers: Record<string, string> = { $menu: 'gui_bar', $list: 'gui_item', $prose: 'gui_prose(600)' };
  const rows = WINDOW.map(([proc, x, y, w, h, flags, d1, dp]) => {
    const pointer = dp ? (pointers[dp] ?? `"${dp}"`) : 'NULL';
    return `{${[proc, x, y, w, h, 15, 7, 0, flags, d1, 0, pointer].join()}}`;
  });
  return {
    family: 'gui',
    name: `redraw a dialog of ${WINDOW.length} objects, ${depth}-bit`,
    setUp: `gui_begin(${depth}); gui_items = 100; DIALOG dialog[] = {${rows.join()}, {NULL}}; dialog_message(dialog, MSG_START, 0, NULL);`,
    body: 'dialog_message(dialog, MSG_DRAW, 0, NULL);',
    ts() {
      begin(depth);
      const data: Record<string, unknown> = {
        $menu: ['&File', '&Edit', '&Help'].map((text) => al.MENU(text)),
        $list: items(100),
        $prose: prose(600),
      };
      const procs: Record<string, unknown> = al;
      const dialog = WINDOW.map(([proc, x, y, w, h, flags, d1, dp]) =>
        al.DIALOG(procs[proc] as al.DIALOG_PROC, x, y, w, h, 15, 7, 0, flags, d1, 0, dp && (data[dp] ?? dp)),
      );
      al.dialog_message(dialog, al.MSG_START, 0, null);
      return () => al.dialog_message(dialog, al.MSG_DRAW, 0, null);
    },
  };
}

function scrollList(count: number): Case {
  return {
    family: 'gui',
    name: `scroll a list of ${count.toLocaleString('en')} items`,
    setUp: `gui_begin(8); gui_items = ${count}; DIALOG list = {d_list_proc, 8, 8, 240, 164, 15, 7, .dp = gui_item};`,
    body: `object_message(&list, MSG_CHAR, (i % 5 == 0 ? KEY_END : i % 5 == 4 ? KEY_HOME : KEY_PGUP) << 8);
      object_message(&list, MSG_DRAW, 0); keep(list.d2);`,
    ts() {
      begin(8);
      const list = al.DIALOG(al.d_list_proc, 8, 8, 240, 164, 15, 7, 0, 0, 0, 0, items(count));
      return (i) => {
        al.object_message(
          list,
          al.MSG_CHAR,
          (i % 5 === 0 ? al.KEY_END : i % 5 === 4 ? al.KEY_HOME : al.KEY_PGUP) << 8,
        );
        al.object_message(list, al.MSG_DRAW, 0);
        keep(list.d2);
      };
    },
  };
}

function openTextbox(name: string, length: number): Case {
  return {
    family: 'gui',
    name: `open a text box of ${name}`,
    note: "C's box has the same address each time, so its lines are broken only once",
    setUp: `gui_begin(8); char *text = gui_prose(${length});`,
    body: `DIALOG box = {d_textbox_proc, 8, 8, 400, 300, 15, 7, .dp = text};
      object_message(&box, MSG_START, 0); object_message(&box, MSG_DRAW, 0); keep(box.d1);`,
    ts() {
      begin(8);
      const text = prose(length);
      return () => {
        const box = al.DIALOG(al.d_textbox_proc, 8, 8, 400, 300, 15, 7, 0, 0, 0, 0, text);
        al.object_message(box, al.MSG_START, 0);
        al.object_message(box, al.MSG_DRAW, 0);
        keep(box.d1);
      };
    },
  };
}

export default {
  header,
  cases: [
    ...[8, 32].map(redrawWindow),
    ...[100, 1_000_000].map(scrollList),
    openTextbox('2 KB', 2048),
    openTextbox('1 MB', 1 << 20),
  ],
} satisfies Area;
