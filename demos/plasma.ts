// The picture is drawn once, straight into the screen's rows. All that moves is the palette.

import {
  GFX_AUTODETECT,
  PALETTE,
  SCREEN_H,
  SCREEN_W,
  allegro_init,
  font,
  install_keyboard,
  keypressed,
  screen,
  set_gfx_mode,
  set_palette,
  textout_centre_ex,
} from 'mode13h';

const BLACK = 0;
const WHITE = 255;
/** The entries between those two, which go round. */
const SHADES = 254;

allegro_init();
install_keyboard();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);

for (let y = 0; y < SCREEN_H; y++) {
  for (let x = 0; x < SCREEN_W; x++) {
    const waves = Math.sin(x / 37) + Math.sin((x + 2 * y) / 53) + Math.sin(y / 23 + Math.cos(x / 41));
    const ripple = Math.sin(Math.hypot(x - 220, y - 70) / 19);
    screen.line[y][x] = 1 + (((waves + ripple + 4) * 56) % SHADES);
  }
}
textout_centre_ex(screen, font, 'MODE 13H PLASMA', 161, 181, BLACK, -1);
textout_centre_ex(screen, font, 'MODE 13H PLASMA', 160, 180, WHITE, -1);

const palette = PALETTE();
palette[WHITE].r = palette[WHITE].g = palette[WHITE].b = 63;

for (let frame = 0; !keypressed(); frame++) {
  for (let shade = 0; shade < SHADES; shade++) {
    const angle = (2 * Math.PI * (shade + frame)) / SHADES;
    palette[1 + shade].r = 36 + 27 * Math.sin(angle);
    palette[1 + shade].g = 26 + 25 * Math.sin(angle - 1.1);
    palette[1 + shade].b = 28 + 16 * Math.sin(angle + 2.2);
  }
  // This waits for the retrace, which paces the loop.
  set_palette(palette);
}
