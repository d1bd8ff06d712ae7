/* demos/translucency.ts in C. */
#include <allegro.h>

static BITMAP *paint(int w, int h, int (*color_at)(int x, int y)) {
  BITMAP *bmp = create_bitmap(w, h);
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) ((int *)bmp->line[y])[x] = color_at(x, y);
  return bmp;
}

static int falloff(int x, int y, int cx, int cy, int radius) {
  return MAX(0, 255 - 255 * ((x - cx) * (x - cx) + (y - cy) * (y - cy)) / (radius * radius));
}

static int wall_at(int x, int y) {
  int check = (x ^ y) & 32 ? 10 : 0;
  return makecol(8 + check + (y >> 4), 8 + check, 28 + check + (y >> 3));
}

static int channel;
static int light_at(int x, int y) {
  int level = falloff(x, y, 120, 120, 120);
  return channel * (level * level >> 8);
}

static int bubble_at(int x, int y) {
  int depth = falloff(x, y, 32, 32, 31);
  int rim = depth < 24 ? depth * 7 : 4000 / depth;
  return makeacol(225, 240, 255, MIN(255, rim + falloff(x, y, 21, 19, 6)));
}

int main(void) {
  allegro_init();
  install_keyboard();
  set_color_depth(32);
  set_gfx_mode(GFX_AUTODETECT, 480, 300, 0, 0);

  BITMAP *wall = paint(SCREEN_W, SCREEN_H, wall_at), *lights[3];
  for (int index = 0; index < 3; index++) {
    channel = 0x010000 >> 8 * index;
    lights[index] = paint(240, 240, light_at);
  }
  BITMAP *bubble = paint(64, 64, bubble_at);

  BITMAP *buffer = create_bitmap(SCREEN_W, SCREEN_H);
  for (int frame = 0; !keypressed(); frame++) {
    blit(wall, buffer, 0, 0, 0, 0, SCREEN_W, SCREEN_H);

    set_add_blender(0, 0, 0, 255);
    for (int index = 0; index < 3; index++) {
      fixed angle = itofix(frame + index * 85);
      draw_trans_sprite(buffer, lights[index], 120 + (fixcos(angle) >> 10), 15 + (fixsin(angle) * 3 >> 12));
    }

    set_alpha_blender();
    for (int index = 0; index < 9; index++) {
      int sway = fixsin(itofix(frame * 2 + index * 70)) >> 13;
      draw_trans_sprite(buffer, bubble, index * 52 + sway, SCREEN_H - (frame + index * 139) % 364);
    }

    set_trans_blender(0, 0, 0, 150);
    drawing_mode(DRAW_MODE_TRANS, NULL, 0, 0);
    rectfill(buffer, 0, 252, SCREEN_W - 1, 279, makecol(0, 0, 16));
    solid_mode();
    textout_centre_ex(buffer, font, "ADD + ALPHA + TRANS", SCREEN_W / 2, 262, makecol(255, 255, 255), -1);

    vsync();
    blit(buffer, screen, 0, 0, 0, 0, SCREEN_W, SCREEN_H);
  }
  return 0;
}
END_OF_MAIN()
