#include <allegro.h>

static COLOR_MAP table;
static RGB_MAP cube;

static void show_table(int left, int top) {
  for (int y = 0; y < 64; y++)
    for (int x = 0; x < 128; x++) putpixel(screen, left + x, top + y, table.data[y * 4 + 1][x * 2]);
}

int main(void) {
  allegro_init();
  BITMAP *wheel = create_bitmap_ex(24, 128, 64);
  int r, g, b;
  for (int y = 0; y < 64; y++)
    for (int x = 0; x < 128; x++) {
      hsv_to_rgb(x * 3, 1 - y / 64.0, 1 - (y & 15) / 32.0, &r, &g, &b);
      putpixel(wheel, x, y, makecol24(r, g, b));
    }
  PALETTE pal;
  for (int c = 0; c < PAL_SIZE; c++) pal[c].r = pal[c].g = pal[c].b = 0;
  allegro_message("%d colours\n", generate_optimized_palette(wheel, pal, NULL));
  set_gfx_mode(GFX_AUTODETECT, 256, 256, 0, 0);
  set_palette(pal);

  /* On the left by searching the palette, and on the right through an RGB map. */
  for (int left = 0; left < 256; left += 128) {
    blit(wheel, screen, 0, 0, left, 0, 128, 64);
    create_trans_table(&table, pal, 200, 128, 60, NULL);
    show_table(left, 64);
    create_light_table(&table, pal, 0, 10, 30, NULL);
    show_table(left, 128);
    set_multiply_blender(0, 0, 0, 200);
    create_blender_table(&table, pal, NULL);
    show_table(left, 192);
    create_rgb_table(&cube, pal, NULL);
    rgb_map = &cube;
  }
  allegro_message("%d\n", cube.data[31][9][2]);
  rest(200);
  return 0;
}
