/* demos/rotozoom.ts in C. */
#include <allegro.h>
#include <math.h>

enum { SIDE = 768, TILE = 48, WHITE = 255 };

static int level(int full, int shade) {
  return shade < 48 ? full * shade / 48 : full + (63 - full) * (shade - 48) / 15;
}

int main(void) {
  allegro_init();
  install_keyboard();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);

  RGB hues[] = {{6, 14, 44}, {63, 12, 28}, {0, 48, 46}, {63, 40, 4}};
  PALETTE palette;
  for (int index = 0; index < 256; index++) {
    RGB hue = hues[index >> 6];
    palette[index] = (RGB){level(hue.r, index & 63), level(hue.g, index & 63), level(hue.b, index & 63)};
  }
  set_palette(palette);

  BITMAP *floor = create_bitmap(SIDE, SIDE);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++) {
      int column = x / TILE, row = y / TILE;
      int dx = x % TILE - TILE / 2, dy = y % TILE - TILE / 2;
      int shade = 63 - (int)(sqrt((dx + 6) * (dx + 6) + (dy + 6) * (dy + 6)) * 2);
      int is_ball = dx * dx + dy * dy < 18 * 18;
      floor->line[y][x] = is_ball ? 64 * (1 + (column + 2 * row) % 3) + shade : (column + row) & 1 ? 40 : 22;
    }

  BITMAP *buffer = create_bitmap(SCREEN_W, SCREEN_H);
  for (int frame = 0; !keypressed(); frame++) {
    fixed angle = frame * 0x6000;
    fixed zoom = 0x19000 + fixsin(itofix(192 + frame));
    pivot_scaled_sprite(buffer, floor, SCREEN_W / 2, SCREEN_H / 2, SIDE / 2, SIDE / 2, angle, zoom);
    textout_centre_ex(buffer, font, " ROTOZOOM ", SCREEN_W / 2, 184, WHITE, 0);
    vsync();
    blit(buffer, screen, 0, 0, 0, 0, SCREEN_W, SCREEN_H);
  }
  return 0;
}
END_OF_MAIN()
