/* demos/plasma.ts in C. */
#include <allegro.h>
#include <math.h>

enum { BLACK = 0, WHITE = 255, SHADES = 254 };

int main(void) {
  allegro_init();
  install_keyboard();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);

  for (int y = 0; y < SCREEN_H; y++)
    for (int x = 0; x < SCREEN_W; x++) {
      double waves = sin(x / 37.0) + sin((x + 2 * y) / 53.0) + sin(y / 23.0 + cos(x / 41.0));
      double ripple = sin(hypot(x - 220, y - 70) / 19);
      screen->line[y][x] = 1 + fmod((waves + ripple + 4) * 56, SHADES);
    }
  textout_centre_ex(screen, font, "MODE 13H PLASMA", 161, 181, BLACK, -1);
  textout_centre_ex(screen, font, "MODE 13H PLASMA", 160, 180, WHITE, -1);

  static PALETTE palette;
  palette[WHITE].r = palette[WHITE].g = palette[WHITE].b = 63;

  for (int frame = 0; !keypressed(); frame++) {
    for (int shade = 0; shade < SHADES; shade++) {
      double angle = 2 * M_PI * (shade + frame) / SHADES;
      palette[1 + shade].r = 36 + 27 * sin(angle);
      palette[1 + shade].g = 26 + 25 * sin(angle - 1.1);
      palette[1 + shade].b = 28 + 16 * sin(angle + 2.2);
    }
    set_palette(palette);
  }
  return 0;
}
END_OF_MAIN()
