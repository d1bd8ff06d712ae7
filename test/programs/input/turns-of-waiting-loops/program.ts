import {
  GFX_AUTODETECT,
  KEY_A,
  KEY_B,
  KEY_C,
  KEY_RIGHT,
  allegro_init,
  allegro_message,
  install_int,
  install_keyboard,
  install_mouse,
  install_timer,
  key,
  mouse_b,
  mouse_x,
  mouse_y,
  putpixel,
  rand,
  rest,
  screen,
  set_gfx_mode,
} from 'mode13h';

let ticks = 0;
const tick = () => ticks++;

let turns = 0;
allegro_init();
install_keyboard();
install_mouse();
install_timer();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
install_int(tick, 10);
while (!key[KEY_A] && !mouse_b) putpixel(screen, rand() % 320, turns++ % 200, ticks);
allegro_message('%d\n', turns);
do {
  if (mouse_b & 1) putpixel(screen, mouse_x, mouse_y, turns);
  turns++;
} while (!key[KEY_B]);
allegro_message('%d\n', turns);
while (!key[KEY_C]) {
  while (ticks > 0) {
    if (key[KEY_RIGHT]) turns += 1000;
    ticks--;
  }
  turns++;
}
allegro_message('%d\n', turns);
rest(500);
