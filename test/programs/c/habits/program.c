/* What C programs do with bitmaps and variables behind the library's back. */
#include <allegro.h>
#include <allegro/internal/aintern.h>

static void narrowing_plot(BITMAP *bmp, int x, int y, int color) {
  if (x > 200) bmp->cb = 150;
  circlefill(bmp, x, y, 2, color);
}

static unsigned long swap_blender(unsigned long x, unsigned long y, unsigned long n) { return (x ^ y) + n; }
static void mix(const PALETTE pal, int x, int y, RGB *out) {
  out->r = pal[x].g;
  out->g = pal[y].b;
  out->b = (pal[x].r + pal[y].r) / 2;
}

static int last_scancode, mouse_events, added;
static int upper_case(int key, int *scancode) {
  last_scancode = (*scancode)++;
  return utoupper(key);
}
static void count_mouse(int flags) { mouse_events |= flags; }
static void add(void *amount) { added += *(int *)amount; }

static void draw_at_depth(int depth, int left) {
  BITMAP *bmp = create_bitmap_ex(depth, 40, 40), *sub = create_sub_bitmap(bmp, 10, 10, 20, 20);
  int x, y, sum = 0;
  clear_to_color(bmp, makecol_depth(depth, 0, 0, 160));
  sub->cl = 4;
  for (y = -3; y < 30; y++)
    for (x = -3; x < 30; x++) putpixel(sub, x, y, makecol_depth(depth, x * 8 & 255, y * 8 & 255, 99));
  sub->clip = FALSE;
  putpixel(sub, 1, 1, makecol_depth(depth, 255, 255, 255));
  xor_mode(TRUE);
  for (x = 0; x < 40; x++) putpixel(bmp, x, x, 0x55);
  solid_mode();
  memset(bmp->line[37], 0x3f, 20);
  bmp->vtable->hline(bmp, 2, 2, 37, bmp->vtable->mask_color);
  for (y = -1; y <= 40; y++) sum = sum * 31 + getpixel(bmp, y, 39 - y);
  allegro_message("%d bits: %d, at %d,%d, %d bytes in\n", bitmap_color_depth(sub), sum, sub->x_ofs, sub->y_ofs,
                  (int)(sub->line[0] - bmp->line[0]));
  if (depth == 16) {
    set_blender_mode(swap_blender, swap_blender, swap_blender, 0, 0, 0, 7);
    draw_lit_sprite(bmp, bmp, 0, 0, 9);
  }
  blit(bmp, screen, 0, 0, left, 0, 40, 40);
  destroy_bitmap(sub);
  destroy_bitmap(bmp);
}

int main(void) {
  static const int depths[] = {8, 15, 16, 24, 32};
  static COLOR_MAP table;
  int i, step = 3;
  allegro_init();
  install_timer();
  install_keyboard();
  install_mouse();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  allegro_message("%s, %s, %dx%d\n", system_driver->name, gfx_driver->name, gfx_driver->w, VIRTUAL_H);
  for (i = 0; i < 5; i++) draw_at_depth(depths[i], i * 50);

  do_line(screen, 10, 120, 310, 180, 14, narrowing_plot);
  allegro_message("clipped at %d", screen->cb);
  set_clip_rect(screen, 5, 6, 300, 190);
  allegro_message(", then %d %d %d %d\n", screen->cl, screen->ct, screen->cr, screen->cb);

  create_color_table(&table, default_palette, mix, NULL);
  table.data[2][0] = 12;
  color_map = &table;
  drawing_mode(DRAW_MODE_TRANS, NULL, 0, 0);
  rectfill(screen, 0, 20, 319, 60, 2);
  putpixel(screen, 100, 100, 2);
  solid_mode();
  allegro_404_char = '?';
  textprintf_ex(screen, font, 8, 70, 15, -1, "%-5s|%5.2f|%c|%lld|%*x|\xe2\x82\xac\xe4\xb8\x80", "a", 2.5, 'z', 1LL << 40, 4, 255);
  textout_ex(screen, font, "Latin-1 read as UTF-8: caf\xe9 \xa9", 8, 80, 15, -1);
  font->vtable->render_char(font, 'A', 10, 1, screen, 8, 90);

  keyboard_ucallback = upper_case;
  mouse_callback = count_mouse;
  install_param_int(add, &step, 10);
  while (!key[KEY_ESC]) rest(5);
  remove_param_int(add, &step);
  allegro_message("key %x after %d, mouse %d at %d,%d, added %d\n", readkey(), last_scancode, mouse_events, mouse_x, mouse_y, added);
  return 0;
}
END_OF_MAIN()
