import {
  COLOR_MAP,
  GFX_AUTODETECT,
  PALETTE,
  PAL_SIZE,
  RGB_MAP,
  allegro_init,
  allegro_message,
  blit,
  create_bitmap_ex,
  create_blender_table,
  create_light_table,
  create_rgb_table,
  create_trans_table,
  generate_optimized_palette,
  globals,
  hsv_to_rgb,
  makecol24,
  putpixel,
  rest,
  screen,
  set_gfx_mode,
  set_multiply_blender,
  set_palette,
} from 'mode13h';

const table = COLOR_MAP();
const cube = RGB_MAP();

function show_table(left: number, top: number) {
  for (let y = 0; y < 64; y++)
    for (let x = 0; x < 128; x++) putpixel(screen, left + x, top + y, table.data[y * 4 + 1][x * 2]);
}

allegro_init();
const wheel = create_bitmap_ex(24, 128, 64);
const r = { value: 0 },
  g = { value: 0 },
  b = { value: 0 };
for (let y = 0; y < 64; y++)
  for (let x = 0; x < 128; x++) {
    hsv_to_rgb(x * 3, 1 - y / 64.0, 1 - (y & 15) / 32.0, r, g, b);
    putpixel(wheel, x, y, makecol24(r.value, g.value, b.value));
  }
const pal = PALETTE();
for (let c = 0; c < PAL_SIZE; c++) pal[c].r = pal[c].g = pal[c].b = 0;
allegro_message('%d colours\n', generate_optimized_palette(wheel, pal, null));
set_gfx_mode(GFX_AUTODETECT, 256, 256, 0, 0);
set_palette(pal);

// On the left by searching the palette, and on the right through an RGB map.
for (let left = 0; left < 256; left += 128) {
  blit(wheel, screen, 0, 0, left, 0, 128, 64);
  create_trans_table(table, pal, 200, 128, 60, null);
  show_table(left, 64);
  create_light_table(table, pal, 0, 10, 30, null);
  show_table(left, 128);
  set_multiply_blender(0, 0, 0, 200);
  create_blender_table(table, pal, null);
  show_table(left, 192);
  create_rgb_table(cube, pal, null);
  globals.rgb_map = cube;
}
allegro_message('%d\n', cube.data[31][9][2]);
rest(200);
