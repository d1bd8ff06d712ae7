/* The C half of the differential test. The calls of an area, which are generated, follow this file. */
#include <allegro.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The reference's hooks on every read would make the loops over pixels ten times slower. */
#define UNHOOKED __attribute__((no_sanitize_thread))

static FILE *script;
static int reports_pixels;
static BITMAP *bitmaps[1024], *roots[1024];

static double next(void) {
  double word = -1;
  fread(&word, sizeof word, 1, script);
  return word;
}

static void report_number(double value) { printf("%.17g ", value); }

static void report_text(const char *text) {
  if (!text) report_number(0);
  else while (*text) report_number((unsigned char)*text++);
}

UNHOOKED static void report_bytes(const void *start, int size) {
  static unsigned table[256];
  const unsigned char *bytes = start;
  if (!table[255])
    for (unsigned i = 0; i < 256; i++) {
      table[i] = i;
      for (int bit = 0; bit < 8; bit++) table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xEDB88320 : 0);
    }
  unsigned crc = ~0u;
  while (size--) crc = table[(crc ^ *bytes++) & 255] ^ crc >> 8;
  report_number(~crc);
}

static int row_size(BITMAP *bmp) { return bmp->w * ((bitmap_color_depth(bmp) + 7) / 8); }

static void report_bitmap(BITMAP *bmp) {
  if (!bmp) return report_number(0);
  int size = (bitmap_color_depth(bmp) + 7) / 8;
  for (int y = 0; y < bmp->h; y++) {
    if (!reports_pixels) report_bytes(bmp->line[y], row_size(bmp));
    else for (int x = 0; x < bmp->w; x++) {
      unsigned pixel = 0;
      memcpy(&pixel, bmp->line[y] + x * size, size);
      report_number(pixel);
    }
  }
}

static void report_slot(int slot) {
  BITMAP *root = roots[slot];
  if (reports_pixels) report_bitmap(root);
  else report_bytes(root->line[0], row_size(root) * root->h);
}

#define report(value) \
  _Generic(value, char *: report_text, const char *: report_text, BITMAP *: report_bitmap, default: report_number)(value)
#define report_result(call) \
  report(__builtin_choose_expr(__builtin_types_compatible_p(__typeof__(call), void), (call, 0), call))

UNHOOKED static unsigned noise(unsigned *state) {
  *state = *state * 1664525 + 1013904223;
  unsigned mixed = (*state ^ *state >> 16) * 0x45D9F3B;
  return mixed ^ mixed >> 16;
}

UNHOOKED static void fill_bitmap(BITMAP *bmp, unsigned seed, int colors) {
  int depth = bitmap_color_depth(bmp), size = (depth + 7) / 8, masked = 0;
  for (int y = 0; y < bmp->h; y++)
    for (int x = 0; x < bmp->w; x++) {
      if (noise(&seed) % (masked ? 4 : 10) == 0) masked = !masked;
      unsigned pixel = colors ? 1 + noise(&seed) % colors : noise(&seed) & (depth == 15 ? 0x7FFF : ~0u);
      if (masked && !colors) pixel = bitmap_mask_color(bmp);
      memcpy(bmp->line[y] + x * size, &pixel, size);
    }
}

static void stop(int fault) { _exit(0); }

static void perform(int call);

int main(int argc, char **argv) {
  int detailed_step = atoi(argv[1]);
  script = fopen("script", "rb");
  /* So that the output of a crash ends at the call that crashed. */
  setvbuf(stdout, NULL, _IOLBF, 1 << 16);
  allegro_init();
  for (const int *fault = (int[]){SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, 0}; *fault; fault++) signal(*fault, stop);
  for (int step = 0, call; (call = next()) >= 0; step++) {
    reports_pixels = step == detailed_step;
    perform(call);
    putchar('\n');
  }
  return 0;
}
