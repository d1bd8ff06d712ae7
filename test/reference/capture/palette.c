/* Prints the real library's default palette, for palette.ts beside this file. */
#include <allegro.h>

int main(void) {
  allegro_init();
  for (int i = 0; i < PAL_SIZE; i++)
    allegro_message("%d %d %d\n", default_palette[i].r, default_palette[i].g, default_palette[i].b);
  return 0;
}
