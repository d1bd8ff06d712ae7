/* What the C of a case can use: the twin of support.ts. The cases, which are generated, follow this file. */
#include <allegro.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static struct { const unsigned char *start; int size; } watched[1024];
static int watched_count;
static unsigned kept, seed = 1;

static unsigned noise(void) {
  seed = seed * 1664525 + 1013904223;
  unsigned mixed = (seed ^ seed >> 16) * 0x45D9F3B;
  return mixed ^ mixed >> 16;
}

static inline void keep(int value) { kept = kept * 31 + value; }

static void watch(const void *start, int size) {
  watched[watched_count].start = start;
  watched[watched_count++].size = size;
}

static int *spots(int min, int max) {
  int *table = malloc(256 * sizeof *table);
  for (int i = 0; i < 256; i++) table[i] = min + noise() % (max - min + 1);
  return table;
}

static BITMAP *picture(int depth, int w, int h) {
  BITMAP *bmp = create_bitmap_ex(depth, w, h);
  int size = (depth + 7) / 8;
  for (int at = 0; at < w * h; at++) {
    unsigned pixel = noise() & (depth == 15 ? 0x7FFF : ~0u);
    memcpy(bmp->line[0] + at * size, &pixel, size);
  }
  watch(bmp->line[0], w * h * size);
  return bmp;
}

static BITMAP *sprite(int depth, int w, int h) {
  BITMAP *bmp = picture(depth, w, h);
  int size = (depth + 7) / 8, mask = bitmap_mask_color(bmp);
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      if (pow((2 * x + 1.0) / w - 1, 2) + pow((2 * y + 1.0) / h - 1, 2) > 1)
        memcpy(bmp->line[y] + x * size, &mask, size);
  return bmp;
}

static unsigned checksum(void) {
  unsigned sum = kept;
  for (int i = 0; i < watched_count; i++)
    for (int at = 0; at < watched[i].size; at++) sum = (sum ^ watched[i].start[at]) * 16777619;
  return sum;
}

#ifdef __wasm__
/* c-launcher.ts leaves the last left sample here, and serves a real clock and standard input as files. */
#define LAST_SAMPLE (*(int *)16)
static double read_device(const char *name) {
  double value = -1;
  FILE *file = fopen(name, "r");
  fscanf(file, "%lf", &value);
  fclose(file);
  return value;
}
static double cpu_ms(void) { return read_device("/cpu-ms"); }
static int read_request(void) { return read_device("/request"); }
#else
static double cpu_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}
static int read_request(void) {
  int turns;
  return scanf("%d", &turns) == 1 ? turns : -1;
}
#endif

/* Answers the last request, and reads the next: a number of turns to time, or 0 for the checksum. */
static int next_turns(void) {
  static double start = -1;
  if (start >= 0) printf("%f\n", cpu_ms() - start);
  int turns;
  while (fflush(stdout), (turns = read_request()) >= 0) {
    if (turns) return start = cpu_ms(), turns;
    printf("%u\n", checksum());
  }
  exit(0);
}

static void start_allegro(void) {
#ifdef __wasm__
  allegro_init();
#else
  install_allegro(SYSTEM_NONE, &errno, atexit);
  /* Red in the high bits, as the drivers of every desktop have it. */
  _rgb_r_shift_15 = 10, _rgb_r_shift_16 = 11, _rgb_r_shift_24 = _rgb_r_shift_32 = 16;
  _rgb_b_shift_15 = _rgb_b_shift_16 = _rgb_b_shift_24 = _rgb_b_shift_32 = 0;
#endif
}
