#include "fixtures.h"

#define SIDE 9

/* The file being written, or the chunk in it. */
static PACKFILE *f;
static int packs_objects;

static void put_property(int type, const char *text) {
  pack_mputl(DAT_PROPERTY, f);
  pack_mputl(type, f);
  pack_mputl(strlen(text), f);
  pack_fwrite(text, strlen(text), f);
}

#define OBJECT(name, type, body) do {       \
    if (name) put_property(DAT_NAME, name); \
    pack_mputl(type, f);                    \
    f = pack_fopen_chunk(f, packs_objects); \
    body;                                   \
    f = pack_fclose_chunk(f);               \
  } while (0)

static int stored_size(int bits) { return bits == 32 ? 3 : (ABS(bits) + 7) / 8; }

static void put_pixels(int bits, int w, int h) {
  pack_mputl(w << 16 | h, f);
  for (int i = 0; i < w * h; i++) {
    unsigned mask = bits == 8 ? 0 : stored_size(bits) == 2 ? MASK_COLOR_16 : MASK_COLOR_32;
    put_low_bytes(pattern(i % w * 3, i / w) ?: mask, stored_size(bits), f);
  }
}

static void put_bitmap(int bits) {
  pack_mputw(bits, f);
  put_pixels(bits, SIDE, 5);
}

static void put_runs_of_sprite(int bits) {
  int cell = ABS(bits) > 16 ? 4 : stored_size(bits);
  pack_mputl(SIDE << 16 | 4, f);
  pack_mputl(cell * (4 * 4 + 2 + 3 + 4 + 5), f);
  for (int y = 0; y < 4; y++) {
    put_low_bytes(-1 - y % 2, cell, f);
    put_low_bytes(2 + y, cell, f);
    for (int x = 0; x < 2 + y; x++) put_low_bytes(pattern(21 + x + 5 * y, 1) | 1, stored_size(bits), f);
    put_low_bytes(3 + y + y % 2 - SIDE, cell, f);
    put_low_bytes(cell == 1 ? 0 : cell == 2 ? MASK_COLOR_16 : MASK_COLOR_32, cell, f);
  }
}

static void put_noise(int count) {
  for (int i = 0; i < count; i++) pack_putc(pattern(21 + i % 300, 1) & 63, f);
}

static void put_sample(int bits) {
  pack_mputw(bits, f);
  pack_mputw(44100, f);
  pack_mputl(12, f);
  put_noise(12 * (bits < 0 ? -bits / 4 : bits / 8));
}

static void put_midi(void) {
  pack_mputw(96, f);
  for (int track = 0; track < MIDI_TRACKS; track++) {
    pack_mputl(track == 0 || track == 2 ? 12 : 0, f);
    if (track == 0 || track == 2) pack_fwrite("\0\x90\x3c\x40\x60\x80\x3c\0\0\xff\x2f\0", 12, f);
  }
}

static void put_font(int depth) {
  pack_mputl(2, f);
  for (int begin = ' '; begin < 0x2000; begin += 0x1000) {
    pack_putc(depth, f);
    pack_mputl(begin, f);
    pack_mputl(begin + 2, f);
    for (int i = 0; i < 3; i++) {
      if (depth != 1) put_pixels(depth ?: 8, 2 + i, 4 - i % 2);
      if (depth == 1) pack_mputl((6 + 2 * i) << 16 | (5 + i), f), put_noise((13 + 2 * i) / 8 * (5 + i));
    }
  }
}

static void put_file(const char *name) {
  PACKFILE *from = pack_fopen(name, F_READ);
  for (int c; (c = pack_getc(from)) != EOF;) pack_putc(c, f);
  pack_fclose(from);
}

static void put_nested(void) {
  pack_mputl(2, f);
  OBJECT("PICTURE", DAT_BITMAP, put_bitmap(8));
  OBJECT("DEEPER", DAT_FILE, pack_mputl(1, f); OBJECT("TEXT", DAT_DATA, pack_fputs("one\r\ntwo\n", f)));
}

static void begin(const char *name, const char *mode, int packs, int count) {
  f = pack_fopen(name, mode);
  packs_objects = packs;
  pack_mputl(DAT_MAGIC, f);
  pack_mputl(count, f);
}

static void make_every_type(void) {
  static const int DEPTHS[] = {8, 15, 16, 24, 32, -32};
  begin("every-type.dat", F_WRITE_NOPACK, 0, 29);
  OBJECT("COLORS", DAT_PALETTE, put_noise(1024));
  for (int i = 0; i < 6; i++) {
    char name[16];
    sprintf(name, "BITMAP_%d", i);
    OBJECT(name, DAT_BITMAP, put_bitmap(DEPTHS[i]));
    sprintf(name, "RLE_%d", i);
    OBJECT(name, DAT_RLE_SPRITE, pack_mputw(DEPTHS[i], f); put_runs_of_sprite(DEPTHS[i]));
  }
  OBJECT("COMPILED", DAT_C_SPRITE, put_bitmap(16));
  OBJECT("PLANAR", DAT_XC_SPRITE, put_bitmap(8));
  OBJECT("MONO_FONT", DAT_FONT, put_font(1));
  OBJECT("COLOR_FONT", DAT_FONT, put_font(0));
  OBJECT("TRUECOLOR_FONT", DAT_FONT, put_font(24));
  OBJECT("FIXED_FONT", DAT_FONT, pack_mputw(3, f); put_noise(224 * 3));
  OBJECT("OLD_FONT", DAT_FONT, pack_mputw(-1, f); put_pixels(8, 3, 4); put_pixels(8, 5, 3));
  OBJECT("MONO_SAMPLE", DAT_SAMPLE, put_sample(8));
  OBJECT("STEREO_SAMPLE", DAT_SAMPLE, put_sample(-16));
  OBJECT("SONG", DAT_MIDI, put_midi());
  OBJECT("PATCH", DAT_PATCH, put_noise(5));
  OBJECT("NESTED", DAT_FILE, put_nested());
  put_property(DAT_ID('O', 'R', 'I', 'G'), "c:\\art\\ni\xc3\xb1o.lvl");
  OBJECT("LEVEL", DAT_ID('L', 'V', 'L', ' '), pack_iputl(-123456, f));
  OBJECT((char *)NULL, DAT_DATA, put_noise(3));
  OBJECT("LATER_COLORS", DAT_PALETTE, put_noise(1); put_zeros(1023, f));
  OBJECT("8_PCX", DAT_DATA, put_file("8.pcx"));
  pack_fclose(f);
}

static void make_packed(const char *name, const char *mode, int packs) {
  begin(name, mode, packs, 3);
  OBJECT("ANIMATION", DAT_FLI, put_file("animation.flc"));
  OBJECT("NESTED", DAT_FILE, put_nested());
  OBJECT("SAMPLE", DAT_SAMPLE, put_sample(16));
  pack_fclose(f);
}

static void make_version_1(void) {
  f = pack_fopen("version-1.dat", F_WRITE_PACKED);
  pack_fputs("all.", f);
  pack_mputw(18, f);
  for (int type = 0; type < 18; type++) {
    pack_mputw(type, f);
    if (type == 4 || type == 5) pack_mputw(0, f);
    switch (type) {
    case 0: pack_mputl(7, f); put_noise(7); break;
    case 1: case 8: put_noise(95 * 8); break;
    case 2: case 4: pack_mputl(24 << 16 | 2, f); put_noise(24); break;
    case 6: put_noise(48); break;
    case 7: case 11: put_noise(768); break;
    case 9: for (int i = 0; i < 95; i++) put_pixels(8, 1 + i % 3, 2); break;
    case 12: put_sample(8); break;
    case 13: put_midi(); break;
    case 14: put_runs_of_sprite(8); break;
    case 15: pack_mputl(file_size_ex("animation.fli"), f); put_file("animation.fli"); break;
    default: put_pixels(8, SIDE, 3);
    }
  }
  pack_fclose(f);
}

/* Allegro 3 left all but the magic number and LZSS's flag bytes in the clear. */
static void encrypt_as_allegro_3(const char *from, const char *to, const char *key) {
  static unsigned char bytes[8192];
  f = pack_fopen(from, F_READ);
  int size = pack_fread(bytes, sizeof bytes, f);
  pack_fclose(f);
  for (int i = 0; key[i]; i++) bytes[3 - i % 4] ^= key[i];
  for (int at = 4, group = 0; at < size; group++) {
    int flags = bytes[at];
    bytes[at] ^= key[group % strlen(key)];
    at += 17 - __builtin_popcount(flags);
  }
  f = pack_fopen(to, F_WRITE);
  pack_fwrite(bytes, size, f);
  pack_fclose(f);
}

void make_datafiles(void) {
  make_every_type();
  make_packed("packed-whole.dat", F_WRITE_PACKED, 0);
  make_packed("packed-objects.dat", F_WRITE_NOPACK, 1);
  make_version_1();
  encrypt_as_allegro_3("packed-whole.dat", "secret-old.dat", "secret");

  packfile_password("secret");
  begin("secret.dat", F_WRITE_PACKED, 1, 1);
  OBJECT("NESTED", DAT_FILE, put_nested());
  pack_fclose(f);
  packfile_password(NULL);
}
