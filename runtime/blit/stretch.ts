// Copying a rectangle to one of another size.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { stretchKernel } from '../compiled/stretch.ts';
import { pixelAddress } from '../draw/pixel.ts';
import { passFrame } from '../video/present.ts';
import { setBlock } from './block.ts';
import { checkPair, checkSameDepth } from './checks.ts';

/** When `s` pixels are stretched to `d`, the first that shows source pixel `index` or a later one. */
function firstShowing(index: number, s: number, d: number): number {
  if (index <= 0) return 0;
  // The product can be too long for a double.
  return index >= s ? d : Number((BigInt(index) * BigInt(d) + BigInt(s - 1)) / BigInt(s));
}

function stretch(
  source: BITMAP,
  dest: BITMAP,
  sx: number,
  sy: number,
  sw: number,
  sh: number,
  dx: number,
  dy: number,
  dw: number,
  dh: number,
  isMasked: boolean,
  call: string,
): void {
  checkSameDepth(source, dest, call);
  sx |= 0;
  sy |= 0;
  sw |= 0;
  sh |= 0;
  dx |= 0;
  dy |= 0;
  dw |= 0;
  dh |= 0;
  if (sw <= 0 || sh <= 0 || dw <= 0 || dh <= 0) return;
  // These count from (dx, dy). What would come from outside the source is left out too.
  const left = Math.max(dest.left - dx, firstShowing(-sx, sw, dw));
  const top = Math.max(dest.top - dy, firstShowing(-sy, sh, dh));
  const w = Math.min(dest.right - dx, firstShowing(source.w - sx, sw, dw)) - left;
  const h = Math.min(dest.bottom - dy, firstShowing(source.h - sy, sh, dh)) - top;
  if (w <= 0 || h <= 0) return;
  setBlock(
    pixelAddress(source, sx, sy),
    source.pitch,
    pixelAddress(dest, dx + left, dy + top),
    dest.pitch,
    w,
    h,
  );
  stretchKernel().stretch(dest.depth, isMasked, sw, sh, dw, dh, left, top);
}

/**
 * Copies `sw` by `sh` pixels at (sx, sy) of one bitmap, scaled, to `dw` by `dh` at (dx, dy) of another.
 * The depths must match, and the areas must not overlap.
 */
export function stretch_blit(
  source: BITMAP,
  dest: BITMAP,
  sx: number,
  sy: number,
  sw: number,
  sh: number,
  dx: number,
  dy: number,
  dw: number,
  dh: number,
): void {
  stretch(source, dest, sx, sy, sw, sh, dx, dy, dw, dh, false, 'stretch_blit');
  passFrame(dest, dw | 0, dh | 0);
}

/** Like `stretch_blit`, but leaves out transparent pixels. */
export function masked_stretch_blit(
  source: BITMAP,
  dest: BITMAP,
  sx: number,
  sy: number,
  sw: number,
  sh: number,
  dx: number,
  dy: number,
  dw: number,
  dh: number,
): void {
  stretch(source, dest, sx, sy, sw, sh, dx, dy, dw, dh, true, 'masked_stretch_blit');
}

/** Draws a sprite of the bitmap's depth at (x, y), scaled to `w` by `h`. */
export function stretch_sprite(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  w: number,
  h: number,
): void {
  checkPair(sprite, bmp, 'stretch_sprite');
  stretch(sprite, bmp, 0, 0, sprite.w, sprite.h, x, y, w, h, true, 'stretch_sprite');
}
