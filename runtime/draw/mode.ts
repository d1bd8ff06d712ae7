// Drawing modes: how the primitives combine their colour with what is there.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { blendPixel, blendRect, blendRuns } from '../blend/solid.ts';
import { type Brush, solidBrush, useBrush, xorBrush } from './brush.ts';
import { type PatternStyle, patternBrush } from './pattern-brush.ts';
import { pixelAddress } from './pixel.ts';

/** A drawing mode: overwrite. */
export const DRAW_MODE_SOLID = 0;
/** A drawing mode: XOR the colour into what is there, so that drawing twice undoes it. */
export const DRAW_MODE_XOR = 1;
/** A drawing mode: copy the pattern's pixels, ignoring the colour. */
export const DRAW_MODE_COPY_PATTERN = 2;
/** A drawing mode: draw the colour where the pattern is solid, and the mask colour elsewhere. */
export const DRAW_MODE_SOLID_PATTERN = 3;
/** A drawing mode: draw the colour where the pattern is solid, and nothing elsewhere. */
export const DRAW_MODE_MASKED_PATTERN = 4;
/** A drawing mode: blend, through `color_map` at 8 bits and the current blender otherwise. */
export const DRAW_MODE_TRANS = 5;

const translucentBrush: Brush = {
  fillRect: blendRect,
  fillRuns: blendRuns,
  plot: (bmp, x, y, color) => blendPixel(bmp, pixelAddress(bmp, x, y), color),
};

function brushFor(mode: number, pattern: BITMAP, x: number, y: number): Brush {
  if (mode === DRAW_MODE_SOLID) return solidBrush;
  if (mode === DRAW_MODE_XOR) return xorBrush;
  if (mode === DRAW_MODE_TRANS) return translucentBrush;
  if (mode < DRAW_MODE_SOLID || mode > DRAW_MODE_TRANS) {
    throw new Error(`drawing_mode: ${mode} is not one of the DRAW_MODE_* constants`);
  }
  const style: PatternStyle = {
    withColors: mode === DRAW_MODE_COPY_PATTERN,
    withGaps: mode !== DRAW_MODE_MASKED_PATTERN,
  };
  return patternBrush(pattern, x, y, style);
}

/**
 * Sets how the primitives draw; blits, sprites and text ignore it. A patterned mode tiles the bitmap
 * with `pattern`, its sides cut down to powers of two and a top left corner at (x, y).
 */
export function drawing_mode(mode: number, pattern: BITMAP | null | 0, x: number, y: number): void {
  // A missing pattern is an error only once something is drawn with it, as in C.
  useBrush(brushFor(mode | 0, (pattern || null)!, x | 0, y | 0));
}
