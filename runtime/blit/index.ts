export { blit, masked_blit } from './blit.ts';
export * from './character.ts';
export { DRAW_SPRITE_H_FLIP, DRAW_SPRITE_NO_FLIP, DRAW_SPRITE_VH_FLIP, DRAW_SPRITE_V_FLIP } from './block.ts';
export { draw_sprite, draw_sprite_h_flip, draw_sprite_v_flip, draw_sprite_vh_flip } from './sprite.ts';
