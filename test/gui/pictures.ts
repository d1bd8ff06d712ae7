// `node test/gui/pictures.ts`, run from the project's root, draws the pictures of docs/gui.md, and the README's.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as al from '../../hosts/headless/index.ts';
import { renderBitmap } from '../../runtime/video/frame.ts';
import { decodePng, encodePng } from '../../tools/runner/png.ts';
import type { Shot } from '../../tools/runner/protocol.ts';
import { ROOT } from '../support/folders.ts';

const IMAGES = join(ROOT, 'docs/images');
const MARGIN = 4;

function save(name: string, { w, h, rgba }: Shot, across: number, down = across): void {
  const pixels = new Uint32Array(Uint8Array.from(rgba).buffer);
  const wide = w * across;
  const scaled = new Uint32Array(wide * h * down).map(
    (_, i) => pixels[Math.floor(i / wide / down) * w + Math.floor((i % wide) / across)],
  );
  writeFileSync(
    join(IMAGES, `${name}.png`),
    encodePng({ w: wide, h: h * down, rgba: new Uint8Array(scaled.buffer) }),
  );
}

function ball(background: number): al.BITMAP {
  const bmp = al.create_bitmap(22, 22);
  al.clear_to_color(bmp, background);
  [4, 41, 42, 43, 44].forEach((color, i) => al.circlefill(bmp, 11 - i, 11 - i, 10 - 2 * i, color));
  return bmp;
}

const planets: al.ListGetter = (index, size) => {
  size.value = 8;
  return ['Mercury', 'Venus', 'Earth', 'Mars', 'Jupiter'][index] ?? null;
};

/** Saves what `draw` leaves in an area of the screen: as Allegro has it, and beside that with the theme. */
function saveBothLooks(
  name: string,
  w: number,
  h: number,
  scale: number,
  draw: (keep: () => void) => void,
): void {
  const both = al.create_bitmap(2 * w, h);
  [null, al.default_gui_theme].forEach((theme, i) => {
    al.set_gui_theme(theme);
    al.object_message(al.DIALOG({ proc: al.d_clear_proc, bg: al.gui_bg_color }), al.MSG_DRAW, 0);
    draw(() => al.blit(al.screen, both, (al.SCREEN_W - w) / 2, (al.SCREEN_H - h) / 2, i * w, 0, w, h));
  });
  save(`gui/${name}`, renderBitmap(both), scale);
}

function saveProc(proc: al.DIALOG_PROC, fields: Partial<al.DIALOG>): void {
  const d = al.DIALOG({ proc, w: 96, h: 16, fg: al.gui_fg_color, bg: al.gui_bg_color, ...fields });
  al.centre_dialog([d]);
  saveBothLooks(proc.name, 96 + 2 * MARGIN, d.h + 2 * MARGIN, 2, (keep) => {
    al.object_message(d, al.MSG_START, 0);
    al.object_message(d, al.MSG_DRAW, 0);
    keep();
  });
}

function saveStandardDialog(name: string, h: number, open: () => void): void {
  saveBothLooks(name, al.SCREEN_W, h, 1, (keep) => {
    const finish = () => {
      al.scare_mouse();
      keep();
      al.unscare_mouse();
      al.simulate_keypress(27);
    };
    al.install_int(finish, 1000);
    open();
    al.remove_int(finish);
  });
}

mkdirSync(join(IMAGES, 'gui'), { recursive: true });
al.allegro_init();
al.install_keyboard();
al.set_gfx_mode(al.GFX_AUTODETECT, 320, 200, 0, 0);
Object.assign(al.globals, { gui_fg_color: 16, gui_mg_color: 24, gui_bg_color: 15 });

saveProc(al.d_clear_proc, {});
saveProc(al.d_box_proc, {});
saveProc(al.d_shadow_box_proc, {});
saveProc(al.d_bitmap_proc, { w: 22, h: 22, dp: ball(1) });
for (const proc of [al.d_text_proc, al.d_ctext_proc, al.d_rtext_proc])
  saveProc(proc, { h: 10, dp: '&Label' });
saveProc(al.d_button_proc, { dp: '&Apply' });
saveProc(al.d_check_proc, { flags: al.D_SELECTED, d1: 1, dp: 'Sound' });
saveProc(al.d_radio_proc, { flags: al.D_SELECTED, dp: 'Easy' });
saveProc(al.d_icon_proc, { w: 28, h: 28, dp: ball(1) });
saveProc(al.d_drag_proc, { w: 22, h: 22, dp: ball(0) });
saveProc(al.d_edit_proc, { h: 12, flags: al.D_GOTFOCUS, dp: 'año €5' });
saveProc(al.d_list_proc, { h: 44, d1: 1, dp: planets, dp2: Uint8Array.of(0, 1, 0, 1, 0, 0, 0, 0) });
saveProc(al.d_text_list_proc, { h: 44, d1: 2, dp: planets });
saveProc(al.d_textbox_proc, { h: 44, dp: 'Long text wraps and scrolls when it has to.' });
saveProc(al.d_slider_proc, { d1: 10, d2: 6 });
saveProc(al.d_menu_proc, { h: 15, dp: [al.MENU('&Go'), al.MENU('&Help')] });

saveStandardDialog('alert', 80, () => al.alert('Really quit?', null, null, '&Yes', '&No', 'y', 'n'));
const path = { value: '/demos/' };
saveStandardDialog('file_select_ex', 140, () => al.file_select_ex('Open', path, 'ts', 1024, 300, 132));

// A VGA monitor showed 320x200 at 4:3.
save('paint', decodePng(readFileSync(join(ROOT, 'test/programs/demos/paint/golden/menu.png'))), 5, 6);
