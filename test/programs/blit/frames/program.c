/* Which copies take a millisecond: those that ask for half of the screen, seen or not. */
#include <allegro.h>

static volatile int ms;
static void tick(void) { ms++; }

int main(void) {
  allegro_init();
  install_timer();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  install_int(tick, 1);
  BITMAP *bmp = create_bitmap(320, 200);
  for (int h = 99; h <= 100; h++) {
    for (int turn = 0; turn < 10; turn++) blit(bmp, screen, 0, 0, 0, 0, 320, h);
    allegro_message("blit of %d rows: %d\n", h, ms);
    for (int turn = 0; turn < 10; turn++) stretch_blit(bmp, screen, 0, 0, 8, 8, 0, 500, 320, h);
    allegro_message("hidden stretch_blit of %d rows: %d\n", h, ms);
  }
  for (int turn = 0; turn < 10; turn++) {
    blit(screen, bmp, 0, 0, 0, 0, 320, 200);
    masked_blit(bmp, screen, 0, 0, 0, 0, 320, 200);
    stretch_sprite(screen, bmp, 0, 0, 320, 200);
  }
  allegro_message("the others: %d\n", ms);
  return 0;
}
END_OF_MAIN()
