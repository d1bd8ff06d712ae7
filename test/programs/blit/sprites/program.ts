import {
  type BITMAP,
  COLORCONV_DITHER,
  COLORCONV_KEEP_TRANS,
  COLORCONV_TOTAL,
  COLOR_MAP,
  DRAW_SPRITE_H_FLIP,
  DRAW_SPRITE_LIT,
  DRAW_SPRITE_TRANS,
  DRAW_SPRITE_VH_FLIP,
  GFX_AUTODETECT,
  allegro_init,
  allegro_message,
  bitmap_mask_color,
  blit,
  create_bitmap_ex,
  create_trans_table,
  default_palette,
  draw_character_ex,
  draw_gouraud_sprite,
  draw_lit_rle_sprite,
  draw_lit_sprite,
  draw_rle_sprite,
  draw_sprite,
  draw_sprite_ex,
  draw_sprite_h_flip,
  draw_sprite_v_flip,
  draw_trans_rle_sprite,
  draw_trans_sprite,
  get_rle_sprite,
  globals,
  hline,
  install_keyboard,
  itofix,
  makeacol_depth,
  makecol,
  masked_blit,
  pivot_sprite_trans,
  putpixel,
  readkey,
  rectfill,
  rotate_scaled_sprite_v_flip,
  rotate_sprite,
  rotate_sprite_lit,
  screen,
  set_add_blender,
  set_alpha_blender,
  set_burn_blender,
  set_color_blender,
  set_color_conversion,
  set_color_depth,
  set_difference_blender,
  set_dissolve_blender,
  set_dodge_blender,
  set_gfx_mode,
  set_hue_blender,
  set_invert_blender,
  set_luminance_blender,
  set_multiply_blender,
  set_saturation_blender,
  set_screen_blender,
  set_trans_blender,
  stretch_blit,
  stretch_sprite,
} from 'mode13h';

const map = COLOR_MAP();
let cell = 0;

const x = () => (cell % 8) * 40 + 4;
const y = () => (cell >> 3) * 40 + 4;

function next(draw: () => void): void {
  draw();
  cell++;
}

function makeSprite(depth: number): BITMAP {
  const bmp = create_bitmap_ex(depth, 30, 26);
  for (let row = 0; row < 26; row++) {
    for (let column = 0; column < 30; column++) {
      putpixel(
        bmp,
        column,
        row,
        makeacol_depth(depth, 250 - column * 8, 40 + row * 8, column * 8, 20 + column * 8),
      );
    }
  }
  rectfill(bmp, 10, 0, 29, 14, bitmap_mask_color(bmp));
  return bmp;
}

const BLENDERS = [
  set_add_blender,
  set_burn_blender,
  set_color_blender,
  set_difference_blender,
  set_dissolve_blender,
  set_dodge_blender,
  set_hue_blender,
  set_invert_blender,
  set_multiply_blender,
  set_saturation_blender,
  set_screen_blender,
  set_luminance_blender,
];

function drawSheet(depth: number): void {
  set_color_depth(depth);
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  create_trans_table(map, default_palette, 150, 150, 150, null);
  globals.color_map = map;
  cell = 0;
  for (let row = 0; row < 200; row++) hline(screen, 0, row, 319, makecol((row % 8) * 16, 90, 30 + row));
  const [sprite, indexed, rgba] = [makeSprite(depth), makeSprite(8), makeSprite(32)];
  const rle = get_rle_sprite(sprite);
  set_trans_blender(255, 255, 0, 140);

  next(() => masked_blit(sprite, screen, 4, 4, x(), y(), 40, 40));
  next(() => draw_sprite_h_flip(screen, sprite, x(), y()));
  next(() => draw_sprite_v_flip(screen, sprite, x(), y()));
  next(() => draw_sprite(screen, indexed, x(), y()));
  next(() => draw_character_ex(screen, indexed, x(), y(), makecol(255, 255, 255), -1));
  next(() => stretch_sprite(screen, sprite, x(), y(), 17, 35));
  next(() => stretch_blit(sprite, screen, 3, 9, 12, 11, x(), y(), 33, 32));
  next(() => draw_rle_sprite(screen, rle, x(), y()));

  next(() => draw_trans_sprite(screen, sprite, x(), y()));
  next(() => draw_lit_sprite(screen, sprite, x(), y(), 100));
  next(() => draw_trans_rle_sprite(screen, rle, x(), y()));
  next(() => draw_lit_rle_sprite(screen, rle, x(), y(), 200));
  next(() => draw_sprite_ex(screen, sprite, x(), y(), DRAW_SPRITE_TRANS, DRAW_SPRITE_VH_FLIP));
  next(() => draw_sprite_ex(screen, sprite, x(), y(), DRAW_SPRITE_LIT, DRAW_SPRITE_H_FLIP));
  if (depth < 32) draw_gouraud_sprite(screen, sprite, x(), y(), 0, 255, 40, 200);
  cell++;
  next(() => rotate_sprite(screen, sprite, x(), y(), itofix(20)));

  next(() => rotate_scaled_sprite_v_flip(screen, indexed, x(), y(), itofix(100), 0xd000));
  next(() => pivot_sprite_trans(screen, sprite, x() + 16, y() + 16, 15, 13, itofix(64)));
  next(() => rotate_sprite_lit(screen, sprite, x(), y(), itofix(-30), 120));
  next(() => blit(rgba, screen, 0, 0, x(), y(), 30, 26));
  set_color_conversion(COLORCONV_DITHER | COLORCONV_KEEP_TRANS);
  next(() => blit(rgba, screen, 0, 0, x(), y(), 30, 26));
  set_color_conversion(COLORCONV_TOTAL);
  next(() => blit(screen, screen, x() - 30, y(), x() - 10, y() + 5, 40, 26));

  if (depth > 8) {
    next(() => draw_trans_sprite(screen, rgba, x(), y()));
    next(() => draw_trans_sprite(screen, indexed, x(), y()));
    for (const setBlender of BLENDERS) {
      setBlender(0, 0, 0, 180);
      next(() => draw_trans_sprite(screen, sprite, x(), y()));
    }
    set_alpha_blender();
    next(() => draw_trans_sprite(screen, rgba, x(), y()));
  }
  allegro_message('%d bits: %d bytes of runs\n', depth, rle.size);
}

allegro_init();
install_keyboard();
for (const depth of [8, 15, 16, 24, 32]) {
  drawSheet(depth);
  readkey();
}
