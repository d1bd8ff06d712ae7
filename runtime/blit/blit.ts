// Copying rectangles between bitmaps.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { passFrame } from '../video/present.ts';
import { block, checkPair, checkSameDepth, clipBlit, copyBlock, maskBlock } from './block.ts';
import { convertBlock } from './convert.ts';

/** `blit`, without the millisecond that a frame takes. */
export function untimedBlit(
  source: BITMAP,
  dest: BITMAP,
  sx: number,
  sy: number,
  dx: number,
  dy: number,
  w: number,
  h: number,
): void {
  checkPair(source, dest, 'blit');
  if (!clipBlit(source, dest, sx | 0, sy | 0, dx | 0, dy | 0, w | 0, h | 0)) return;
  if (source.depth === dest.depth) copyBlock(dest.depth);
  else convertBlock(block, source.depth, dest.depth);
}

/**
 * Copies `w` by `h` pixels from (sx, sy) of one bitmap to (dx, dy) of another, converting them if the
 * depths differ. The two areas may overlap.
 */
export function blit(
  source: BITMAP,
  dest: BITMAP,
  sx: number,
  sy: number,
  dx: number,
  dy: number,
  w: number,
  h: number,
): void {
  untimedBlit(source, dest, sx, sy, dx, dy, w, h);
  passFrame(dest, w | 0, h | 0);
}

/** Like `blit`, but leaves out transparent pixels. The depths must match, and the areas must not overlap. */
export function masked_blit(
  source: BITMAP,
  dest: BITMAP,
  sx: number,
  sy: number,
  dx: number,
  dy: number,
  w: number,
  h: number,
): void {
  checkSameDepth(source, dest, 'masked_blit');
  if (clipBlit(source, dest, sx | 0, sy | 0, dx | 0, dy | 0, w | 0, h | 0)) maskBlock(dest.depth);
}
