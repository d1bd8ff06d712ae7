// Clipping a sprite, which makes its visible part the block.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { pixelAddress } from '../draw/pixel.ts';
import { getBlock, setBlock } from './block.ts';

/** A flip of `draw_sprite_ex`: none. */
export const DRAW_SPRITE_NO_FLIP = 0;
/** A flip of `draw_sprite_ex`: left and right are exchanged. */
export const DRAW_SPRITE_H_FLIP = 1;
/** A flip of `draw_sprite_ex`: top and bottom are exchanged. */
export const DRAW_SPRITE_V_FLIP = 2;
/** A flip of `draw_sprite_ex`: both of the others. */
export const DRAW_SPRITE_VH_FLIP = 3;

/** Whether all of a rectangle may be drawn on. */
export function isUnclipped(bmp: BITMAP, x: number, y: number, w: number, h: number): boolean {
  return x >= bmp.left && y >= bmp.top && x + w <= bmp.right && y + h <= bmp.bottom;
}

/** Clips a whole sprite that is drawn at (x, y). Says whether anything is left. */
export function clipSprite(bmp: BITMAP, sprite: BITMAP, x: number, y: number): boolean {
  const left = Math.max(x, bmp.left);
  const top = Math.max(y, bmp.top);
  const w = Math.min(x + sprite.w, bmp.right) - left;
  const h = Math.min(y + sprite.h, bmp.bottom) - top;
  if (w <= 0 || h <= 0) return false;
  setBlock(
    pixelAddress(sprite, left - x, top - y),
    sprite.pitch,
    pixelAddress(bmp, left, top),
    bmp.pitch,
    w,
    h,
  );
  return true;
}

/** `clipSprite` for a flipped sprite. The block's rows still have to be mirrored, if that is asked. */
export function clipFlipped(bmp: BITMAP, sprite: BITMAP, x: number, y: number, flip: number): boolean {
  if (!clipSprite(bmp, sprite, x, y)) return false;
  const { to, w, h } = getBlock();
  const isUpward = flip & DRAW_SPRITE_V_FLIP;
  // What the clip hid at one edge of the sprite is hidden at the other instead.
  const column = Math.max(flip & DRAW_SPRITE_H_FLIP ? x + sprite.w - bmp.right : bmp.left - x, 0);
  const row = Math.max(isUpward ? y + sprite.h - bmp.bottom : bmp.top - y, 0);
  const from = pixelAddress(sprite, column, row);
  setBlock(
    from,
    sprite.pitch,
    isUpward ? to + (h - 1) * bmp.pitch : to,
    isUpward ? 0 - bmp.pitch : bmp.pitch,
    w,
    h,
  );
  return true;
}
