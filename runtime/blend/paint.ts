// The ways in which the block is blended, for plain, RLE and rotated sprites alike.

import { BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { maskColor } from '../bitmap/depth.ts';
import { blending, paint, tint } from './blender.ts';
import { COLOR_ON_SPRITE, SPRITE_ON_BITMAP, SPRITE_ON_COLOR } from './codes.ts';
import { setStyle } from './style.ts';

/** Blends a sprite of `fromDepth` into what is under it, except its pixels of the colour `mask`. */
export function paintTrans(
  depth: number,
  fromDepth: number,
  mask: number,
  isMirrored: boolean,
  call: string,
): void {
  setStyle(SPRITE_ON_BITMAP, depth, 0, blending.amount, mask, isMirrored, BYTES_PER_PIXEL(fromDepth));
  paint(depth, fromDepth === 32, call);
}

/** Tints a sprite by a level: the amount of the blender's colour, or a row of the colour map. */
export function paintLit(
  depth: number,
  level: number,
  mask: number,
  isMirrored: boolean,
  call: string,
): void {
  const color = depth === 8 ? level : tint(depth);
  setStyle(COLOR_ON_SPRITE, depth, color, level, mask, isMirrored, BYTES_PER_PIXEL(depth));
  paint(depth, false, call);
}

/** Lights a sprite by a fixed-point pair at `shades` for each row: its first level, and what a pixel adds. */
export function paintShaded(depth: number, shades: number, call: string): void {
  const color = depth === 8 ? 0 : tint(depth);
  setStyle(SPRITE_ON_COLOR, depth, color, shades, maskColor(depth), false, BYTES_PER_PIXEL(depth));
  paint(depth, false, call);
}
