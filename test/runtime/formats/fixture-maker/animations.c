#include "fixtures.h"

/* The file is gathered here, since each part starts with its size. */
static unsigned char bytes[8192];
static int length;

static void put(unsigned value, int count) {
  for (; count > 0; count--, value >>= 8) bytes[length++] = value;
}

static void put_noise(int count) {
  while (count-- > 0) put(pattern(21 + length, 1), 1);
}

static int begin(int type) {
  put(0, 4);
  put(type, 2);
  return length - 6;
}

static void end(int start) {
  if (length & 1) put(0, 1);
  int size = length - start;
  memcpy(bytes + start, &size, 4);
}

static void colors(int type) {
  int chunk = begin(type);
  put(2, 2);
  for (int packet = 0; packet < 2; packet++) {
    put(packet * 5 + type | 100 << 8, 2);
    for (int i = 0; i < 300; i++) put(pattern(21 + i + packet, 1) & (type == 4 ? 255 : 63), 1);
  }
  end(chunk);
}

static void whole_runs(int counts_packets) {
  int chunk = begin(15);
  for (int y = 0; y < H; y++) {
    put(counts_packets ? 2 : 0, 1);
    put(y + 10 | (y * 9 + 20) << 8, 2);
    put(y + 10 - W, 1);
    put_noise(W - 10 - y);
  }
  end(chunk);
}

/* Type 12 counts in bytes, and type 7 in words. */
static void changes(int type) {
  int chunk = begin(type), unit = type == 7 ? 2 : 1;
  if (type == 12) put(2, 2);
  put(4, 2);
  for (int row = 0; row < 4; row++) {
    if (type == 7 && row % 2 == 0) put(-2, 2);
    if (type == 7 && row == 1) put(0x8063, 2);
    put(2, unit);
    put(row | (row * 3 + 1) << 8, 2);
    put_noise((row * 3 + 1) * unit);
    put(1 | -(2 + row) << 8, 2);
    put_noise(unit);
  }
  end(chunk);
}

static void plain(int type, int size) {
  int chunk = begin(type);
  put_noise(size);
  end(chunk);
}

static int begin_frame(int type, int chunks) {
  int frame = begin(type);
  put(chunks, 10);
  return frame;
}

#define FRAME(type, chunks, body) do { int frame = begin_frame(type, chunks); body; end(frame); } while (0)

static void make_animation(const char *name, int is_flc) {
  length = 0;
  int file = begin(is_flc ? 0xaf12 : 0xaf11);
  put(6 + is_flc | W << 16, 4);
  put(H | 8 << 16, 6);
  put(is_flc ? 45 : 5, 112);
  if (is_flc) FRAME(0xf100, 0, put_noise(6));
  FRAME(0xf1fa, 3, plain(18, 10); colors(is_flc ? 4 : 11); whole_runs(!is_flc));
  FRAME(0xf1fa, 1, changes(is_flc ? 7 : 12));
  FRAME(0xf1fa, 0, );
  FRAME(0xf1fa, 1, plain(16, W * H));
  FRAME(0xf1fa, 1, colors(is_flc ? 11 : 4));
  FRAME(0xf1fa, 2, plain(13, 0); changes(is_flc ? 12 : 7));
  end(file);
  PACKFILE *f = pack_fopen(name, F_WRITE);
  pack_fwrite(bytes, length, f);
  pack_fclose(f);
}

void make_animations(void) {
  make_animation("animation.fli", 0);
  make_animation("animation.flc", 1);
}
