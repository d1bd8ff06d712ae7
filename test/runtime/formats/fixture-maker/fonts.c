#include "fixtures.h"

static void put_noise(int count, PACKFILE *f) {
  for (int i = 0; i < count; i++) pack_putc(pattern(21 + i, 1) & 255, f);
}

static void make_grx(const char *name, int is_fixed) {
  PACKFILE *f = pack_fopen(name, F_WRITE);
  pack_iputl(0x19590214, f);
  put_zeros(4, f);
  pack_iputl(9 | 7 << 16, f);
  pack_iputl('A' | 'T' << 16, f);
  put_low_bytes(is_fixed, 40, f);
  for (int i = 0; i < 20 && !is_fixed; i++) pack_iputw(i % 2 ? 3 + i % 6 : 9 + i % 8, f);
  put_noise(is_fixed ? 20 * 14 : 10 * 21, f);
  pack_fclose(f);
}

static void make_bios(const char *name, int h) {
  PACKFILE *f = pack_fopen(name, F_WRITE);
  put_noise(256 * h, f);
  pack_fclose(f);
}

/* Two rows of glyphs of different sizes. With an `ink` of 0 they have many colours. */
static void make_sheet(const char *name, int depth, int border, int ink) {
  BITMAP *bmp = create_bitmap_ex(depth, 48, 19);
  clear_to_color(bmp, border);
  for (int i = 0; i < 8; i++) {
    for (int y = 0; y < 8 - i % 2; y++) {
      for (int x = 0; x < 3 + i; x++) {
        unsigned noise = pattern(21 + x + 11 * y + i, 1), color = depth == 8 ? noise % 200 + 1 : noise;
        putpixel(bmp, 1 + i % 4 * 12 + x, 1 + i / 4 * 9 + y, noise & 256 ? ink ?: color : bitmap_mask_color(bmp));
      }
    }
  }
  save_bitmap(name, bmp, default_palette);
  destroy_bitmap(bmp);
}

void make_fonts(void) {
  make_grx("font-fixed.fnt", 1);
  make_grx("font-proportional.fnt", 0);
  make_bios("font-bios-8.fnt", 8);
  make_bios("font-bios-16.fnt", 16);
  make_sheet("font-mono.pcx", 8, 255, 7);
  make_sheet("font-8.pcx", 8, 255, 0);
  make_sheet("font-24.bmp", 24, 0xffff00, 0);
  make_sheet("font-32.tga", 32, 0x40302010, 0);
  PACKFILE *f = pack_fopen("font-script.txt", F_WRITE);
  pack_fputs("font-proportional.fnt 0x20 0x27\n- 0xA0 0xA3\n- 0300\nfont-mono.pcx 4096\n", f);
  pack_fclose(f);
}
