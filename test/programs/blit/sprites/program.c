/* A sheet of every kind of sprite at each depth, with the quirks that are kept on purpose. */
#include <allegro.h>

static COLOR_MAP map;
static int cell;

static int x(void) { return cell % 8 * 40 + 4; }
static int y(void) { return cell / 8 * 40 + 4; }
#define NEXT(call) call, cell++

/* An L in a ring of colours, so that every flip and turn shows. Its alpha grows to the right. */
static BITMAP *make_sprite(int depth) {
  BITMAP *bmp = create_bitmap_ex(depth, 30, 26);
  for (int row = 0; row < 26; row++)
    for (int column = 0; column < 30; column++)
      putpixel(bmp, column, row, makeacol_depth(depth, 250 - column * 8, 40 + row * 8, column * 8, 20 + column * 8));
  rectfill(bmp, 10, 0, 29, 14, bitmap_mask_color(bmp));
  return bmp;
}

static void (*const BLENDERS[])(int, int, int, int) = {
    set_add_blender,      set_burn_blender,       set_color_blender,  set_difference_blender,
    set_dissolve_blender, set_dodge_blender,      set_hue_blender,    set_invert_blender,
    set_multiply_blender, set_saturation_blender, set_screen_blender, set_luminance_blender};

static void draw_sheet(int depth) {
  set_color_depth(depth);
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  create_trans_table(&map, default_palette, 150, 150, 150, NULL);
  color_map = &map;
  cell = 0;
  for (int row = 0; row < 200; row++) hline(screen, 0, row, 319, makecol(row % 8 * 16, 90, 30 + row));
  BITMAP *sprite = make_sprite(depth), *indexed = make_sprite(8), *rgba = make_sprite(32);
  RLE_SPRITE *rle = get_rle_sprite(sprite);
  set_trans_blender(255, 255, 0, 140);

  NEXT(masked_blit(sprite, screen, 4, 4, x(), y(), 40, 40));
  NEXT(draw_sprite_h_flip(screen, sprite, x(), y()));
  NEXT(draw_sprite_v_flip(screen, sprite, x(), y()));
  NEXT(draw_sprite(screen, indexed, x(), y()));
  NEXT(draw_character_ex(screen, indexed, x(), y(), makecol(255, 255, 255), -1));
  NEXT(stretch_sprite(screen, sprite, x(), y(), 17, 35));
  NEXT(stretch_blit(sprite, screen, 3, 9, 12, 11, x(), y(), 33, 32));
  NEXT(draw_rle_sprite(screen, rle, x(), y()));

  NEXT(draw_trans_sprite(screen, sprite, x(), y()));
  NEXT(draw_lit_sprite(screen, sprite, x(), y(), 100));
  NEXT(draw_trans_rle_sprite(screen, rle, x(), y()));
  NEXT(draw_lit_rle_sprite(screen, rle, x(), y(), 200));
  NEXT(draw_sprite_ex(screen, sprite, x(), y(), DRAW_SPRITE_TRANS, DRAW_SPRITE_VH_FLIP));
  NEXT(draw_sprite_ex(screen, sprite, x(), y(), DRAW_SPRITE_LIT, DRAW_SPRITE_H_FLIP));
  if (depth < 32) draw_gouraud_sprite(screen, sprite, x(), y(), 0, 255, 40, 200);
  cell++;
  NEXT(rotate_sprite(screen, sprite, x(), y(), itofix(20)));

  NEXT(rotate_scaled_sprite_v_flip(screen, indexed, x(), y(), itofix(100), 0xd000));
  NEXT(pivot_sprite_trans(screen, sprite, x() + 16, y() + 16, 15, 13, itofix(64)));
  NEXT(rotate_sprite_lit(screen, sprite, x(), y(), itofix(-30), 120));
  NEXT(blit(rgba, screen, 0, 0, x(), y(), 30, 26));
  set_color_conversion(COLORCONV_DITHER | COLORCONV_KEEP_TRANS);
  NEXT(blit(rgba, screen, 0, 0, x(), y(), 30, 26));
  set_color_conversion(COLORCONV_TOTAL);
  NEXT(blit(screen, screen, x() - 30, y(), x() - 10, y() + 5, 40, 26));

  if (depth > 8) {
    NEXT(draw_trans_sprite(screen, rgba, x(), y()));
    NEXT(draw_trans_sprite(screen, indexed, x(), y()));
    for (int index = 0; index < 12; index++) {
      BLENDERS[index](0, 0, 0, 180);
      NEXT(draw_trans_sprite(screen, sprite, x(), y()));
    }
    set_alpha_blender();
    NEXT(draw_trans_sprite(screen, rgba, x(), y()));
  }
  allegro_message("%d bits: %d bytes of runs\n", depth, rle->size);
}

int main(void) {
  allegro_init();
  install_keyboard();
  static const int DEPTHS[] = {8, 15, 16, 24, 32};
  for (int index = 0; index < 5; index++) {
    draw_sheet(DEPTHS[index]);
    readkey();
  }
  return 0;
}
END_OF_MAIN()
