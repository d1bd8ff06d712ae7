#include "fixtures.h"

void put_runs(const unsigned char *units, int count, int size, Lead *lead, PACKFILE *f) {
#define REPEATS(i) ((i) + 1 < count && !memcmp(units + (i) * size, units + ((i) + 1) * size, size))
  for (int start = 0, end; start < count; start = end) {
    int is_repeat = REPEATS(start);
    for (end = start + 1; end < count && (is_repeat ? REPEATS(end - 1) : !REPEATS(end));) end++;
    lead(end - start, is_repeat, f);
    pack_fwrite(units + start * size, is_repeat ? size : (end - start) * size, f);
  }
}

int main(void) {
  allegro_init();
  make_images();
  make_fonts();
  make_animations();
  make_datafiles();
  return 0;
}
