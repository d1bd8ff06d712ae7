export { type BLENDER_FUNC, set_blender_mode, set_blender_mode_ex } from './custom.ts';
export {
  DRAW_SPRITE_LIT,
  DRAW_SPRITE_NORMAL,
  DRAW_SPRITE_TRANS,
  draw_gouraud_sprite,
  draw_lit_sprite,
  draw_sprite_ex,
  draw_trans_sprite,
} from './sprite.ts';
export * from './stock.ts';
export * from './rle.ts';
export * from './rotate.ts';
