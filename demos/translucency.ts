// Three blenders in one frame: lights that add up, bubbles with an alpha channel, and a tinted pane.

import {
  type BITMAP,
  DRAW_MODE_TRANS,
  GFX_AUTODETECT,
  SCREEN_H,
  SCREEN_W,
  allegro_init,
  blit,
  create_bitmap,
  draw_trans_sprite,
  drawing_mode,
  fixcos,
  fixsin,
  font,
  install_keyboard,
  itofix,
  keypressed,
  makeacol,
  makecol,
  rectfill,
  screen,
  set_add_blender,
  set_alpha_blender,
  set_color_depth,
  set_gfx_mode,
  set_trans_blender,
  solid_mode,
  textout_centre_ex,
  vsync,
} from 'mode13h';

allegro_init();
install_keyboard();
set_color_depth(32);
set_gfx_mode(GFX_AUTODETECT, 480, 300, 0, 0);

function paint(w: number, h: number, colorAt: (x: number, y: number) => number): BITMAP {
  const bmp = create_bitmap(w, h);
  for (let y = 0; y < h; y++) for (let x = 0; x < w; x++) bmp.line32[y][x] = colorAt(x, y);
  return bmp;
}

/** 255 at (cx, cy), falling to 0 at `radius` from there. */
function falloff(x: number, y: number, cx: number, cy: number, radius: number): number {
  return Math.max(0, 255 - (((255 * ((x - cx) ** 2 + (y - cy) ** 2)) / radius ** 2) | 0));
}

const wall = paint(SCREEN_W, SCREEN_H, (x, y) => {
  const check = (x ^ y) & 32 ? 10 : 0;
  return makecol(8 + check + (y >> 4), 8 + check, 28 + check + (y >> 3));
});

const lights = [0x010000, 0x000100, 0x000001].map((channel) =>
  paint(240, 240, (x, y) => channel * ((falloff(x, y, 120, 120, 120) ** 2) >> 8)),
);

const bubble = paint(64, 64, (x, y) => {
  const depth = falloff(x, y, 32, 32, 31);
  const rim = depth < 24 ? depth * 7 : 4000 / depth;
  return makeacol(225, 240, 255, Math.min(255, (rim | 0) + falloff(x, y, 21, 19, 6)));
});

const buffer = create_bitmap(SCREEN_W, SCREEN_H);
for (let frame = 0; !keypressed(); frame++) {
  blit(wall, buffer, 0, 0, 0, 0, SCREEN_W, SCREEN_H);

  set_add_blender(0, 0, 0, 255);
  for (const [index, light] of lights.entries()) {
    const angle = itofix(frame + index * 85);
    draw_trans_sprite(buffer, light, 120 + (fixcos(angle) >> 10), 15 + ((fixsin(angle) * 3) >> 12));
  }

  set_alpha_blender();
  for (let index = 0; index < 9; index++) {
    const sway = fixsin(itofix(frame * 2 + index * 70)) >> 13;
    draw_trans_sprite(buffer, bubble, index * 52 + sway, SCREEN_H - ((frame + index * 139) % 364));
  }

  set_trans_blender(0, 0, 0, 150);
  drawing_mode(DRAW_MODE_TRANS, null, 0, 0);
  rectfill(buffer, 0, 252, SCREEN_W - 1, 279, makecol(0, 0, 16));
  solid_mode();
  textout_centre_ex(buffer, font, 'ADD + ALPHA + TRANS', SCREEN_W / 2, 262, makecol(255, 255, 255), -1);

  vsync();
  blit(buffer, screen, 0, 0, 0, 0, SCREEN_W, SCREEN_H);
}
