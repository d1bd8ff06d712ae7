// The ways in which a sprite is blended, for plain, RLE and rotated ones alike.

import { BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { maskColor } from '../bitmap/depth.ts';
import { type Painter, blenderFor, blending, tint } from './blender.ts';
import { COLOR_ON_SPRITE, SPRITE_ON_BITMAP, SPRITE_ON_COLOR } from './codes.ts';

/** Blends a sprite of `fromDepth` into what is under it, except its pixels of the colour `mask`. */
export function transPainter(
  depth: number,
  fromDepth: number,
  mask: number,
  isMirrored: boolean,
  call: string,
): Painter {
  const { amount } = blending;
  const fromSize = BYTES_PER_PIXEL(fromDepth);
  return blenderFor(depth, call).prepare({
    operands: SPRITE_ON_BITMAP,
    depth,
    color: 0,
    amount,
    mask,
    isMirrored,
    fromSize,
  });
}

/** Tints a sprite by a level: the amount of the blender's colour, or a row of the colour map. */
export function litPainter(
  depth: number,
  level: number,
  mask: number,
  isMirrored: boolean,
  call: string,
): Painter {
  const color = depth === 8 ? level : tint(depth);
  const fromSize = BYTES_PER_PIXEL(depth);
  return blenderFor(depth, call).prepare({
    operands: COLOR_ON_SPRITE,
    depth,
    color,
    amount: level,
    mask,
    isMirrored,
    fromSize,
  });
}

/** Lights a sprite by a fixed-point pair at `shades` for each row: its first level, and what each pixel adds. */
export function shadedPainter(depth: number, shades: number, call: string): Painter {
  return blenderFor(depth, call).prepare({
    operands: SPRITE_ON_COLOR,
    depth,
    color: depth === 8 ? 0 : tint(depth),
    amount: shades,
    mask: maskColor(depth),
    isMirrored: false,
    fromSize: BYTES_PER_PIXEL(depth),
  });
}
