// A rotozoomer in one call a frame: a sprite larger than the screen, turned and scaled about its middle.

import {
  GFX_AUTODETECT,
  PALETTE,
  RGB,
  SCREEN_H,
  SCREEN_W,
  allegro_init,
  blit,
  create_bitmap,
  fixsin,
  font,
  install_keyboard,
  itofix,
  keypressed,
  pivot_scaled_sprite,
  screen,
  set_gfx_mode,
  set_palette,
  textout_centre_ex,
  vsync,
} from 'mode13h';

const SIDE = 768;
const TILE = 48;
const WHITE = 255;

allegro_init();
install_keyboard();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);

// Four ramps of 64 shades, each from black through its colour to white.
const hues = [RGB(6, 14, 44), RGB(63, 12, 28), RGB(0, 48, 46), RGB(63, 40, 4)];
const palette = PALETTE().map((_, index) => {
  const { r, g, b } = hues[index >> 6];
  const shade = index & 63;
  const level = (full: number): number =>
    shade < 48 ? (full * shade) / 48 : full + ((63 - full) * (shade - 48)) / 15;
  return RGB(level(r), level(g), level(b));
});
set_palette(palette);

// Lit balls on a chequered floor.
const floor = create_bitmap(SIDE, SIDE);
for (let y = 0; y < SIDE; y++) {
  for (let x = 0; x < SIDE; x++) {
    const [column, row] = [(x / TILE) | 0, (y / TILE) | 0];
    const [dx, dy] = [(x % TILE) - TILE / 2, (y % TILE) - TILE / 2];
    const shade = 63 - ((Math.sqrt((dx + 6) ** 2 + (dy + 6) ** 2) * 2) | 0);
    const isBall = dx * dx + dy * dy < 18 * 18;
    floor.line[y][x] = isBall ? 64 * (1 + ((column + 2 * row) % 3)) + shade : (column + row) & 1 ? 40 : 22;
  }
}

const buffer = create_bitmap(SCREEN_W, SCREEN_H);
for (let frame = 0; !keypressed(); frame++) {
  const angle = frame * 0x6000;
  const zoom = 0x1_9000 + fixsin(itofix(192 + frame));
  pivot_scaled_sprite(buffer, floor, SCREEN_W / 2, SCREEN_H / 2, SIDE / 2, SIDE / 2, angle, zoom);
  textout_centre_ex(buffer, font, ' ROTOZOOM ', SCREEN_W / 2, 184, WHITE, 0);
  vsync();
  blit(buffer, screen, 0, 0, 0, 0, SCREEN_W, SCREEN_H);
}
