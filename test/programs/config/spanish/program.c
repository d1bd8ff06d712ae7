#include <allegro.h>

/* Nothing here names the configuration: allegro.cfg on the disk is enough. */
int main(void) {
  allegro_init();
  install_keyboard();
  install_timer();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  int card = 0, w = 0, h = 0;
  gfx_mode_select(&card, &w, &h);
  return 0;
}
