// Saves a part of a bitmap in each format at each depth, and prints a digest of the file.
import {
  F_READ,
  GFX_AUTODETECT,
  allegro_init,
  allegro_message,
  create_bitmap_ex,
  create_sub_bitmap,
  desktop_palette,
  pack_fclose,
  pack_feof,
  pack_fopen,
  pack_getc,
  putpixel,
  rand,
  save_bitmap,
  screen,
  set_gfx_mode,
} from 'mode13h';

allegro_init();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
for (const [i, depth] of [8, 15, 16, 24, 32, 32].entries()) {
  const whole = create_bitmap_ex(depth, 200, 9);
  const part = create_sub_bitmap(whole, 3, 1, 170 + i, 7);
  for (let at = 0, color = 0; at < 200 * 9; at++) {
    if (rand() % (at < 900 ? 2 : 90) === 0) color = rand() & (i === 4 ? 0xffffff : -1);
    putpixel(whole, at % 200, at / 200, color);
  }
  for (const name of ['a.bmp', 'a.PCX', 'a.tga', 'a.lbm', 'a.xyz']) {
    allegro_message('%d %s: %d', depth, name, save_bitmap(name, part, i % 2 ? null : desktop_palette));
    const f = pack_fopen(name, F_READ);
    let sum = 0;
    while (f && !pack_feof(f)) sum = (Math.imul(sum, 31) + pack_getc(f)) | 0;
    pack_fclose(f);
    allegro_message(' %08x\n', sum);
  }
}
allegro_message('%d\n', save_bitmap('missing/a.bmp', screen, null));
