export { blit, masked_blit } from './blit.ts';
export * from './character.ts';
export { DRAW_SPRITE_H_FLIP, DRAW_SPRITE_NO_FLIP, DRAW_SPRITE_VH_FLIP, DRAW_SPRITE_V_FLIP } from './clip.ts';
export {
  type COMPILED_SPRITE,
  RLE_SPRITE,
  destroy_compiled_sprite,
  destroy_rle_sprite,
  draw_compiled_sprite,
  draw_rle_sprite,
  get_compiled_sprite,
  get_rle_sprite,
} from './rle.ts';
export * from './rotate.ts';
export { draw_sprite, draw_sprite_h_flip, draw_sprite_v_flip, draw_sprite_vh_flip } from './sprite.ts';
export * from './stretch.ts';
