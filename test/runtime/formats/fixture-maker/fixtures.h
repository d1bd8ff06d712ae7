/* What the makers of the fixtures share. They write every file with the real Allegro's packfiles. */

#include <allegro.h>
#include <stdio.h>
#include <string.h>

/* Neither is a multiple of anything, so that every kind of padding is there. */
#define W 37
#define H 11

/* A picture with flat stretches, noise and zeros. */
static inline unsigned pattern(int x, int y) {
  unsigned cell = (y & 1 && x > 20 ? x : x / 7 + y % 3 * 50) * 2654435761u + y * 0x9e3779b9u;
  return x < y ? 0 : cell ^ cell >> 15;
}

static inline void put_zeros(int count, PACKFILE *f) {
  while (count-- > 0) pack_putc(0, f);
}

static inline void put_low_bytes(unsigned value, int count, PACKFILE *f) {
  for (; count > 0; count--, value >>= 8) pack_putc(value & 255, f);
}

static inline void put_colors(int count, int size, PACKFILE *f) {
  for (int i = 0; i < count; i++) put_low_bytes(i * 0x0b1d35 + 0x102030, size, f);
}

/* Leads each run of `size`-byte units with a count: of repeats if two are equal, or else of different ones. */
typedef void Lead(int count, int is_repeat, PACKFILE *f);
void put_runs(const unsigned char *units, int count, int size, Lead *lead, PACKFILE *f);

void make_images(void);
void make_fonts(void);
void make_animations(void);
void make_datafiles(void);
