// Checks, clipping and plain copying for everything that takes a rectangle of one bitmap to another.

import { type BITMAP, BYTES_PER_PIXEL, checkBitmap } from '../bitmap/bitmap.ts';
import { blitKernel } from '../compiled/blit.ts';
import { pixelAddress } from '../draw/pixel.ts';

/** A flip of `draw_sprite_ex`: none. */
export const DRAW_SPRITE_NO_FLIP = 0;
/** A flip of `draw_sprite_ex`: left and right are exchanged. */
export const DRAW_SPRITE_H_FLIP = 1;
/** A flip of `draw_sprite_ex`: top and bottom are exchanged. */
export const DRAW_SPRITE_V_FLIP = 2;
/** A flip of `draw_sprite_ex`: both of the others. */
export const DRAW_SPRITE_VH_FLIP = 3;

/** The part of a copy that is visible, by the addresses of its first rows. A negative pitch goes upward. */
export interface Block {
  from: number;
  fromPitch: number;
  to: number;
  toPitch: number;
  w: number;
  h: number;
}

/** What the last clip left. It is reused, so that drawing allocates nothing. */
export const block: Block = { from: 0, fromPitch: 0, to: 0, toPitch: 0, w: 0, h: 0 };

/** Copies `block`, whose two sides have one depth and may overlap. */
export function copyBlock(depth: number): void {
  blitKernel().copy(
    block.from,
    block.fromPitch,
    block.to,
    block.toPitch,
    block.w * BYTES_PER_PIXEL(depth),
    block.h,
  );
}

/** Copies the pixels of `block` that are not transparent. */
export function maskBlock(depth: number): void {
  blitKernel().masked(depth, block.from, block.fromPitch, block.to, block.toPitch, block.w, block.h);
}

/** Throws in the name of `call` unless both bitmaps have their pixels. */
export function checkPair(source: BITMAP, dest: BITMAP, call: string): void {
  checkBitmap(source, call, 'source bitmap');
  checkBitmap(dest, call, 'destination bitmap');
}

/** Like `checkPair`, and their depths must be the same. */
export function checkSameDepth(source: BITMAP, dest: BITMAP, call: string): void {
  checkPair(source, dest, call);
  if (source.depth !== dest.depth) throw depthMismatch(source, dest, call);
}

export function depthMismatch(source: BITMAP, dest: BITMAP, call: string): Error {
  return new Error(
    `${call}: the source has a colour depth of ${source.depth} and the destination ${dest.depth}; ` +
      `blit it to a ${dest.depth}-bit bitmap first`,
  );
}

/** Clips a blit to both bitmaps. If anything is left, it is in `block`. */
export function clipBlit(
  source: BITMAP,
  dest: BITMAP,
  sx: number,
  sy: number,
  dx: number,
  dy: number,
  w: number,
  h: number,
): boolean {
  const { max, min } = Math;
  // As in Allegro, a blit keeps to the clip rectangle even when clipping is off.
  const left = max(dx - min(sx, 0), dest.cl, 0);
  const top = max(dy - min(sy, 0), dest.ct, 0);
  const right = min(dx + min(w, source.w - sx), dest.cr, dest.w);
  const bottom = min(dy + min(h, source.h - sy), dest.cb, dest.h);
  if (left >= right || top >= bottom) return false;
  block.from = pixelAddress(source, sx + left - dx, sy + top - dy);
  block.fromPitch = source.pitch;
  block.to = pixelAddress(dest, left, top);
  block.toPitch = dest.pitch;
  block.w = (right - left) | 0;
  block.h = (bottom - top) | 0;
  return true;
}

/** Clips a whole sprite that is drawn at (x, y). If anything is left, it is in `block`. */
export function clipSprite(bmp: BITMAP, sprite: BITMAP, x: number, y: number): boolean {
  const left = Math.max(x, bmp.left);
  const top = Math.max(y, bmp.top);
  const w = Math.min(x + sprite.w, bmp.right) - left;
  const h = Math.min(y + sprite.h, bmp.bottom) - top;
  if (w <= 0 || h <= 0) return false;
  block.from = pixelAddress(sprite, left - x, top - y);
  block.fromPitch = sprite.pitch;
  block.to = pixelAddress(bmp, left, top);
  block.toPitch = bmp.pitch;
  block.w = w | 0;
  block.h = h | 0;
  return true;
}

/** `clipSprite` for a flipped sprite. The rows in `block` still have to be mirrored, if that is asked. */
export function clipFlipped(bmp: BITMAP, sprite: BITMAP, x: number, y: number, flip: number): boolean {
  if (!clipSprite(bmp, sprite, x, y)) return false;
  // What the clip hid at one edge of the sprite is hidden at the other instead.
  const column =
    flip & DRAW_SPRITE_H_FLIP ? Math.max(x + sprite.w - bmp.right, 0) : Math.max(bmp.left - x, 0);
  const row = flip & DRAW_SPRITE_V_FLIP ? Math.max(y + sprite.h - bmp.bottom, 0) : Math.max(bmp.top - y, 0);
  block.from = pixelAddress(sprite, column, row);
  if (flip & DRAW_SPRITE_V_FLIP) {
    block.to = (block.to + Math.imul(block.h - 1, bmp.pitch)) | 0;
    block.toPitch = -bmp.pitch | 0;
  }
  return true;
}
