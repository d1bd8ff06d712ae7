// Drawing whole bitmaps without their transparent pixels.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { expandedPalette } from '../color/palette.ts';
import { blitKernel } from '../compiled/blit.ts';
import { convertKernel } from '../compiled/convert.ts';
import {
  DRAW_SPRITE_H_FLIP,
  DRAW_SPRITE_VH_FLIP,
  DRAW_SPRITE_V_FLIP,
  block,
  checkPair,
  checkSameDepth,
  clipFlipped,
  clipSprite,
  depthMismatch,
  maskBlock,
} from './block.ts';

/** Draws a sprite of the bitmap's own depth, with any of the flips. */
export function drawFlipped(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  flip: number,
  call: string,
): void {
  checkSameDepth(sprite, bmp, call);
  if (!clipFlipped(bmp, sprite, x | 0, y | 0, flip)) return;
  const { from, fromPitch, to, toPitch, w, h } = block;
  if (flip & DRAW_SPRITE_H_FLIP) blitKernel().mirrored(bmp.depth, from, fromPitch, to, toPitch, w, h);
  else maskBlock(bmp.depth);
}

/**
 * Draws a sprite with its top left corner at (x, y), leaving out its transparent pixels. It has the
 * bitmap's depth, or 8 bits and the colours of the current palette.
 */
export function draw_sprite(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  checkPair(sprite, bmp, 'draw_sprite');
  const { depth } = bmp;
  if (sprite.depth !== depth && sprite.depth !== 8) throw depthMismatch(sprite, bmp, 'draw_sprite');
  if (!clipSprite(bmp, sprite, x | 0, y | 0)) return;
  if (sprite.depth === depth) maskBlock(depth);
  else expandBlock(depth);
}

/** Draws the 8-bit pixels of `block` in the colours of the palette, except its zeros. */
function expandBlock(depth: number): void {
  const { from, fromPitch, to, toPitch, w, h } = block;
  convertKernel().expand(expandedPalette(depth), true, from, fromPitch, depth, to, toPitch, w, h);
}

/** Draws a sprite of the bitmap's depth with left and right exchanged. */
export function draw_sprite_h_flip(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  drawFlipped(bmp, sprite, x, y, DRAW_SPRITE_H_FLIP, 'draw_sprite_h_flip');
}

/** Draws a sprite of the bitmap's depth with top and bottom exchanged. */
export function draw_sprite_v_flip(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  drawFlipped(bmp, sprite, x, y, DRAW_SPRITE_V_FLIP, 'draw_sprite_v_flip');
}

/** Draws a sprite of the bitmap's depth turned by half a circle. */
export function draw_sprite_vh_flip(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  drawFlipped(bmp, sprite, x, y, DRAW_SPRITE_VH_FLIP, 'draw_sprite_vh_flip');
}
