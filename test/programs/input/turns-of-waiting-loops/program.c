#include <allegro.h>

volatile int ticks;
void tick(void) { ticks++; }

int main(void) {
  int turns = 0;
  allegro_init();
  install_keyboard();
  install_mouse();
  install_timer();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  install_int(tick, 10);
  while (!key[KEY_A] && !mouse_b) putpixel(screen, rand() % 320, turns++ % 200, ticks);
  allegro_message("%d\n", turns);
  do {
    if (mouse_b & 1) putpixel(screen, mouse_x, mouse_y, turns);
    turns++;
  } while (!key[KEY_B]);
  allegro_message("%d\n", turns);
  while (!key[KEY_C]) {
    while (ticks > 0) {
      if (key[KEY_RIGHT]) turns += 1000;
      ticks--;
    }
    turns++;
  }
  allegro_message("%d\n", turns);
  rest(500);
  return 0;
}
END_OF_MAIN()
