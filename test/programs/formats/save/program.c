/* Saves a part of a bitmap in each format at each depth, and prints a digest of the file. */
#include <allegro.h>

int main(void) {
  static const int DEPTHS[] = {8, 15, 16, 24, 32, 32};
  static const char *NAMES[] = {"a.bmp", "a.PCX", "a.tga", "a.lbm", "a.xyz"};
  allegro_init();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  for (int i = 0; i < 6; i++) {
    BITMAP *whole = create_bitmap_ex(DEPTHS[i], 200, 9), *part = create_sub_bitmap(whole, 3, 1, 170 + i, 7);
    for (int at = 0, color = 0; at < 200 * 9; at++) {
      if (rand() % (at < 900 ? 2 : 90) == 0) color = rand() & (i == 4 ? 0xffffff : -1);
      putpixel(whole, at % 200, at / 200, color);
    }
    for (int j = 0; j < 5; j++) {
      allegro_message("%d %s: %d", DEPTHS[i], NAMES[j], save_bitmap(NAMES[j], part, i % 2 ? NULL : desktop_palette));
      PACKFILE *f = pack_fopen(NAMES[j], F_READ);
      unsigned sum = 0;
      while (f && !pack_feof(f)) sum = sum * 31 + pack_getc(f);
      pack_fclose(f);
      allegro_message(" %08x\n", sum);
    }
  }
  allegro_message("%d\n", save_bitmap("missing/a.bmp", screen, NULL));
  return 0;
}
END_OF_MAIN()
