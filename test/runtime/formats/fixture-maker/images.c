#include "fixtures.h"

static void put_bmp_header(int is_os2, int bits, int compression, int extra, PACKFILE *f) {
  pack_fputs("BM", f);
  put_zeros(8, f);
  pack_iputl((is_os2 ? 26 : 54) + extra, f);
  pack_iputl(is_os2 ? 12 : 40, f);
  put_low_bytes(W, is_os2 ? 2 : 4, f);
  put_low_bytes(H, is_os2 ? 2 : 4, f);
  pack_iputw(1, f);
  pack_iputw(bits, f);
  if (is_os2) return;
  pack_iputl(compression, f);
  put_zeros(20, f);
}

static void make_bmp(const char *name, int is_os2, int bits, unsigned red_mask) {
  PACKFILE *f = pack_fopen(name, F_WRITE);
  int colors = bits <= 8 ? 1 << bits : 0, size = is_os2 ? 3 : 4;
  put_bmp_header(is_os2, bits, red_mask ? 3 : 0, red_mask ? 12 : colors * size, f);
  put_colors(colors, size, f);
  if (red_mask) {
    unsigned blue_mask = bits == 32 ? 0xff : 0x1f;
    pack_iputl(red_mask, f);
    pack_iputl((red_mask & -red_mask) - 1 - blue_mask, f);
    pack_iputl(blue_mask, f);
  }
  int units = bits < 8 ? (W * bits + 7) / 8 : W, unit = (bits + 7) / 8;
  for (int y = 0; y < H; y++) {
    for (int x = 0; x < units; x++) put_low_bytes(pattern(x, y), unit, f);
    put_zeros(-(units * unit) & 3, f);
  }
  pack_fclose(f);
}

static void make_bmp_runs(const char *name, int bits) {
  PACKFILE *f = pack_fopen(name, F_WRITE);
  put_bmp_header(0, bits, bits == 8 ? 1 : 2, 4 << bits, f);
  put_colors(1 << bits, 4, f);
  for (int y = 0; y < H - 2; y++) {
    int plain = 3 + 2 * y + y / 4, bytes = (plain * bits + 7) / 8, x = 9 + plain;
    pack_mputw(9 << 8 | (pattern(30, y) & 255), f);
    pack_mputw(plain, f);
    for (int i = 0; i < bytes + bytes % 2; i++) pack_putc(pattern(21 + i, 1) & 255, f);
    if (y == 3) { /* A jump. */
      pack_mputl(0x00020401, f);
      x += 4;
      y++;
    }
    /* One row is a pixel too long, as from an encoder that pads them. */
    pack_mputw((W - x + (y == 6)) << 8 | 0x5a, f);
    pack_mputw(0, f);
  }
  pack_mputw(1, f);
  pack_fclose(f);
}

static void lead_tga(int count, int is_repeat, PACKFILE *f) { pack_putc((is_repeat ? 127 : -1) + count, f); }

static void make_tga(const char *name, int type, int bits, int color_bits, int flags) {
  PACKFILE *f = pack_fopen(name, F_WRITE);
  int colors = color_bits ? 200 : 0, size = (bits + 7) / 8;
  put_low_bytes(3 | (colors > 0) << 8 | type << 16, 5, f);
  pack_iputw(colors, f);
  put_low_bytes(color_bits, 5, f);
  pack_iputl(W | H << 16, f);
  pack_iputw(bits | flags << 8, f);
  pack_fputs("id!", f);
  put_colors(colors, color_bits / 8, f);
  for (int y = 0; y < H; y++) {
    unsigned char row[W * 4 + 4];
    for (int x = 0; x < W; x++) {
      unsigned pixel = colors ? pattern(x, y) % colors : pattern(x, y);
      memcpy(row + x * size, &pixel, 4);
    }
    if (type & 8) put_runs(row, W, size, lead_tga, f);
    else pack_fwrite(row, W * size, f);
  }
  pack_fclose(f);
}

/* Allegro's own PCX files have no padding and start at (0, 0). */
static void make_padded_pcx(const char *name, int planes) {
  PACKFILE *f = pack_fopen(name, F_WRITE);
  pack_mputl(0x0a050108, f);
  pack_iputl(5 | 7 << 16, f);
  pack_iputl((4 + W) | (6 + H) << 16, f);
  put_zeros(53, f);
  pack_putc(planes, f);
  pack_iputl((W + 3) | 1 << 16, f);
  put_zeros(58, f);
  for (int row = 0; row < H * planes; row++) {
    for (int x = 0; x < W - 5; x++) pack_mputw(0xc100 | (pattern(x, row) & 255), f);
    /* The last run of a row is too long. */
    pack_mputw((row % planes == planes - 1 ? 0xcb00 : 0xc800) | row, f);
  }
  if (planes == 1) {
    pack_mputw(12, f);
    put_colors(256, 3, f);
  }
  pack_fclose(f);
}

static void lead_lbm(int count, int is_repeat, PACKFILE *f) {
  if (count == 2) pack_putc(128, f);
  pack_putc(is_repeat ? 257 - count : count - 1, f);
}

static void make_lbm(const char *name, int w, int planes, int is_planar, int is_packed) {
  PACKFILE *f = pack_fopen(name, F_WRITE);
  pack_fwrite(is_planar ? "FORM\0\0\0\0ILBMBMHD\0\0\0\x14" : "FORM\0\0\0\0PBM BMHD\0\0\0\x14", 20, f);
  pack_mputl(w << 16 | H, f);
  put_zeros(4, f);
  pack_iputl(planes | is_packed << 16, f);
  put_zeros(8, f);
  pack_fwrite("ANNO\0\0\0\3odd\0CMAP", 16, f);
  pack_mputl(3 << planes, f);
  put_colors(1 << planes, 3, f);
  pack_fwrite("BODY\0\0\0\0", 8, f);
  for (int y = 0; y < H; y++) {
    for (int plane = 0; plane < (is_planar ? planes : 1); plane++) {
      unsigned char row[64] = {0};
      for (int x = 0; x < w; x++) {
        if (is_planar) row[x / 8] |= (pattern(x, y) >> plane & 1) << (7 - x % 8);
        else row[x] = pattern(x, y);
      }
      int pitch = is_planar ? (w + 15) / 16 * 2 : w;
      if (is_packed) put_runs(row, pitch, 1, lead_lbm, f);
      else pack_fwrite(row, pitch, f);
    }
  }
  pack_fclose(f);
}

static void save_with_allegro(const char *name, int depth) {
  BITMAP *bmp = create_bitmap_ex(depth, W, H);
  for (int i = 0; i < W * H; i++) putpixel(bmp, i % W, i / W, pattern(i % W, i / W) ?: (unsigned)bitmap_mask_color(bmp));
  save_bitmap(name, bmp, default_palette);
  destroy_bitmap(bmp);
}

void make_images(void) {
  make_bmp("1.bmp", 0, 1, 0);
  make_bmp("4.bmp", 0, 4, 0);
  make_bmp("16.bmp", 0, 16, 0);
  make_bmp("32.bmp", 0, 32, 0);
  make_bmp("8-os2.bmp", 1, 8, 0);
  make_bmp("24-os2.bmp", 1, 24, 0);
  make_bmp("15-masks.bmp", 0, 16, 0x7c00);
  make_bmp("16-masks.bmp", 0, 16, 0xf800);
  make_bmp("32-masks.bmp", 0, 32, 0xff0000);
  make_bmp_runs("4-runs.bmp", 4);
  make_bmp_runs("8-runs.bmp", 8);
  make_tga("8-runs.tga", 9, 8, 16, 0);
  make_tga("8-top-down.tga", 1, 8, 32, 0x20);
  make_tga("grey.tga", 3, 8, 0, 0);
  make_tga("grey-runs.tga", 11, 8, 0, 0x20);
  make_tga("16-runs.tga", 10, 16, 0, 0);
  make_tga("24-runs.tga", 10, 24, 0, 0x20);
  make_tga("32-runs.tga", 10, 32, 0, 8);
  make_padded_pcx("8-padded.pcx", 1);
  make_padded_pcx("24-padded.pcx", 3);
  make_lbm("5-planes.lbm", 43, 5, 1, 1);
  make_lbm("8-planes.lbm", 48, 8, 1, 0);
  make_lbm("chunky.lbm", 38, 8, 0, 1);
  save_with_allegro("8.bmp", 8);
  save_with_allegro("24.bmp", 24);
  save_with_allegro("8.pcx", 8);
  save_with_allegro("24.pcx", 24);
  save_with_allegro("8.tga", 8);
  save_with_allegro("16.tga", 16);
  save_with_allegro("32.tga", 32);
}
