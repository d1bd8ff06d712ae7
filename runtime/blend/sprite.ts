// Translucent and lit sprites.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { maskColor } from '../bitmap/depth.ts';
import { getBlock } from '../blit/block.ts';
import { checkPair, checkSameDepth, depthMismatch } from '../blit/checks.ts';
import {
  DRAW_SPRITE_H_FLIP,
  DRAW_SPRITE_NO_FLIP,
  DRAW_SPRITE_VH_FLIP,
  clipFlipped,
  clipSprite,
  isUnclipped,
} from '../blit/clip.ts';
import { scratch } from '../core/scratch.ts';
import { drawFlipped } from '../blit/sprite.ts';
import { colorMapKernel } from '../compiled/color-map.ts';
import { i32 } from '../core/memory.ts';
import { pixelAddress } from '../draw/pixel.ts';
import { itofix } from '../maths/fixed.ts';
import { blending, colorMapAddress } from './blender.ts';
import { NO_MASK } from './codes.ts';
import { paintLit, paintShaded, paintTrans } from './paint.ts';

/** A mode of `draw_sprite_ex`: like `draw_sprite`. */
export const DRAW_SPRITE_NORMAL = 0;
/** A mode of `draw_sprite_ex`: tinted, by the blender's own amount. */
export const DRAW_SPRITE_LIT = 1;
/** A mode of `draw_sprite_ex`: translucent. */
export const DRAW_SPRITE_TRANS = 2;

/** Whether all of a sprite goes through the colour map, for which the kernel has a short cut. */
function isWholeAt8Bits(bmp: BITMAP, sprite: BITMAP, x: number, y: number): boolean {
  return bmp.depth === 8 && isUnclipped(bmp, x | 0, y | 0, sprite.w, sprite.h);
}

/** The colour that `draw_trans_sprite` leaves out. As in Allegro, an 8-bit sprite has one only at 16 bits. */
function transMask(depth: number, fromDepth: number): number {
  return fromDepth === 8 && depth !== 16 ? NO_MASK : maskColor(fromDepth);
}

/**
 * Blends a sprite into a bitmap, through `color_map` at 8 bits and otherwise the current blender.
 * A truecolor bitmap also takes a 32-bit RGBA sprite, or an 8-bit one for `set_write_alpha_blender`.
 */
export function draw_trans_sprite(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  const call = 'draw_trans_sprite';
  checkPair(sprite, bmp, call);
  const { depth } = bmp;
  const fromDepth = sprite.depth;
  if (fromDepth !== depth && (depth === 8 || (fromDepth !== 32 && fromDepth !== 8)))
    throw depthMismatch(sprite, bmp, call);
  if (isWholeAt8Bits(bmp, sprite, x, y)) {
    const { address, pitch, w, h } = sprite;
    colorMapKernel().trans(colorMapAddress(call), address, pitch, pixelAddress(bmp, x, y), bmp.pitch, w, h);
  } else if (clipSprite(bmp, sprite, x | 0, y | 0)) {
    paintTrans(depth, fromDepth, transMask(depth, fromDepth), false, call);
  }
}

/**
 * Draws a sprite at a light level from 0 to 255: that row of `color_map` at 8 bits, and otherwise that
 * amount of the blender's colour.
 */
export function draw_lit_sprite(bmp: BITMAP, sprite: BITMAP, x: number, y: number, level: number): void {
  const call = 'draw_lit_sprite';
  checkSameDepth(sprite, bmp, call);
  if (isWholeAt8Bits(bmp, sprite, x, y)) {
    const { address, pitch, w, h } = sprite;
    colorMapKernel().lit(
      colorMapAddress(call),
      level,
      address,
      pitch,
      pixelAddress(bmp, x, y),
      bmp.pitch,
      w,
      h,
    );
  } else if (clipSprite(bmp, sprite, x | 0, y | 0)) {
    paintLit(bmp.depth, level | 0, maskColor(bmp.depth), false, call);
  }
}

/** Draws a sprite of the bitmap's depth in any of the `DRAW_SPRITE_*` modes, with any of the flips. */
export function draw_sprite_ex(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  mode: number,
  flip: number,
): void {
  const call = 'draw_sprite_ex';
  mode |= 0;
  flip = flip >>> 0 > DRAW_SPRITE_VH_FLIP ? DRAW_SPRITE_NO_FLIP : flip | 0;
  if (mode !== DRAW_SPRITE_LIT && mode !== DRAW_SPRITE_TRANS)
    return drawFlipped(bmp, sprite, x, y, flip, call);
  checkSameDepth(sprite, bmp, call);
  if (!clipFlipped(bmp, sprite, x | 0, y | 0, flip)) return;
  const mask = maskColor(bmp.depth);
  const isMirrored = (flip & DRAW_SPRITE_H_FLIP) !== 0;
  // As in Allegro, 15-bit pixels are blended as if they had 16, and 8-bit ones are lit at level 0.
  const depth = bmp.depth === 15 ? 16 : bmp.depth;
  if (mode === DRAW_SPRITE_TRANS) paintTrans(depth, depth, mask, isMirrored, call);
  else paintLit(depth, depth === 8 ? 0 : blending.amount, mask, isMirrored, call);
}

/**
 * Draws a sprite whose light level runs smoothly between those of its corners, which go clockwise from
 * the top left. At 255 a truecolor sprite has its own colours, and at 0 the blender's.
 */
export function draw_gouraud_sprite(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  c1: number,
  c2: number,
  c3: number,
  c4: number,
): void {
  const call = 'draw_gouraud_sprite';
  checkSameDepth(sprite, bmp, call);
  x |= 0;
  y |= 0;
  if (!clipSprite(bmp, sprite, x, y)) return;
  const { h } = getBlock();
  const shades = scratch(8 * h, call);
  const hiddenColumns = Math.max(bmp.left - x, 0);
  const hiddenRows = Math.max(bmp.top - y, 0);
  const leftSlope = (((itofix(c4) - itofix(c1)) | 0) / sprite.h) | 0;
  const rightSlope = (((itofix(c3) - itofix(c2)) | 0) / sprite.h) | 0;
  for (let row = 0; row < h; row++) {
    const left = itofix(c1) + Math.imul(leftSlope, hiddenRows + row);
    const right = itofix(c2) + Math.imul(rightSlope, hiddenRows + row);
    const slope = (((right - left) | 0) / sprite.w) | 0;
    i32[(shades >> 2) + 2 * row] = left + Math.imul(slope, hiddenColumns);
    i32[(shades >> 2) + 2 * row + 1] = slope;
  }
  paintShaded(bmp.depth, shades, call);
}
