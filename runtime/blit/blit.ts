// Copying rectangles between bitmaps.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { blitKernel } from '../compiled/blit.ts';
import { pixelAddress } from '../draw/pixel.ts';
import { passFrame } from '../video/present.ts';
import { setBlock } from './block.ts';
import { checkPair, checkSameDepth } from './checks.ts';
import { convertBlock } from './convert.ts';

function copyVisible(
  source: BITMAP,
  dest: BITMAP,
  sx: number,
  sy: number,
  dx: number,
  dy: number,
  w: number,
  h: number,
  isMasked: boolean,
): void {
  // As in Allegro, a blit keeps to the clip rectangle even when clipping is off.
  const left = Math.max(sx < 0 ? dx - sx : dx, dest.cl, 0);
  const top = Math.max(sy < 0 ? dy - sy : dy, dest.ct, 0);
  w = Math.min(dx + Math.min(w, source.w - sx), dest.cr, dest.w) - left;
  h = Math.min(dy + Math.min(h, source.h - sy), dest.cb, dest.h) - top;
  if (w <= 0 || h <= 0) return;
  const from = pixelAddress(source, sx + left - dx, sy + top - dy);
  const to = pixelAddress(dest, left, top);
  const { depth } = dest;
  if (isMasked) blitKernel().masked(depth, from, source.pitch, to, dest.pitch, w, h);
  else if (source.depth === depth) blitKernel().copy(depth, from, source.pitch, to, dest.pitch, w, h);
  else {
    setBlock(from, source.pitch, to, dest.pitch, w, h);
    convertBlock(source.depth, depth);
  }
}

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
  copyVisible(source, dest, sx | 0, sy | 0, dx | 0, dy | 0, w | 0, h | 0, false);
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
  copyVisible(source, dest, sx | 0, sy | 0, dx | 0, dy | 0, w | 0, h | 0, true);
}
