/* Plays animations from a file, a datafile and an open file, and prints when each frame is shown. */
#include <allegro.h>

static volatile int ms;
static int frames;

static void tick(void) { ms++; }

static int on_frame(void) {
  allegro_message("%d@%d ", fli_frame, ms);
  return ++frames == 10 ? 5 : 0;
}

int main(void) {
  allegro_init();
  install_timer();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  install_int(tick, 1);
  allegro_message("= %d\n", play_fli("animation.fli", screen, TRUE, on_frame));
  allegro_message("= %d\n", play_memory_fli(load_datafile_object("packed-whole.dat", "ANIMATION")->dat, screen, FALSE, on_frame));
  allegro_message("= %d\n", play_fli_pf(pack_fopen("animation.flc", F_READ), screen, on_frame));
  allegro_message("%d %d ", play_fli("8.pcx", screen, FALSE, NULL), next_fli_frame(FALSE));
  allegro_message("%d ", open_fli("animation.fli"));
  allegro_message("%d %d\n", open_fli("animation.fli"), ms);
  return 0;
}
END_OF_MAIN()
