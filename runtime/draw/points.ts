// Reading and drawing single pixels.

import { type BITMAP, BYTES_PER_PIXEL, checkBitmap } from '../bitmap/bitmap.ts';
import { brush, solidBrush } from './brush.ts';
import { pixelAddress, readPixel, writePixel } from './pixel.ts';

function contains(bmp: BITMAP, x: number, y: number): boolean {
  return x >>> 0 < bmp.w && y >>> 0 < bmp.h;
}

/** Draws one pixel, in the current drawing mode. */
export function putpixel(bmp: BITMAP, x: number, y: number, color: number): void {
  checkBitmap(bmp, 'putpixel');
  x |= 0;
  y |= 0;
  if (x >= bmp.left && x < bmp.right && y >= bmp.top && y < bmp.bottom) {
    if (brush === solidBrush) writePixel(pixelAddress(bmp, x, y), bmp.depth, color | 0);
    else brush.plot(bmp, x, y, color | 0, 'putpixel');
  }
}

/** The colour of a pixel, or -1 outside the bitmap. The clip rectangle plays no part. */
export function getpixel(bmp: BITMAP, x: number, y: number): number {
  checkBitmap(bmp, 'getpixel');
  return contains(bmp, x, y) ? readPixel(pixelAddress(bmp, x, y), bmp.depth) : -1;
}

function checkDepth(bmp: BITMAP, depth: number, call: string): void {
  if (bmp?.depth !== depth) checkPixelSize(bmp, depth, call);
}

function checkPixelSize(bmp: BITMAP, depth: number, call: string): void {
  checkBitmap(bmp, call);
  if (BYTES_PER_PIXEL(bmp.depth) === BYTES_PER_PIXEL(depth)) return;
  throw new Error(`${call}: the bitmap is ${bmp.depth}-bit, not ${depth}-bit; use putpixel and getpixel`);
}

function putRaw(bmp: BITMAP, x: number, y: number, color: number, depth: number, call: string): void {
  checkDepth(bmp, depth, call);
  if (contains(bmp, x, y)) writePixel(pixelAddress(bmp, x, y), depth, color);
}

function getRaw(bmp: BITMAP, x: number, y: number, depth: number, call: string): number {
  checkDepth(bmp, depth, call);
  return contains(bmp, x, y) ? readPixel(pixelAddress(bmp, x, y), depth) : -1;
}

/** Sets a pixel of an 8-bit bitmap, whatever the clip rectangle and the drawing mode. */
export function _putpixel(bmp: BITMAP, x: number, y: number, color: number): void {
  putRaw(bmp, x, y, color, 8, '_putpixel');
}

/** Sets a pixel of a 15-bit bitmap, whatever the clip rectangle and the drawing mode. */
export function _putpixel15(bmp: BITMAP, x: number, y: number, color: number): void {
  putRaw(bmp, x, y, color, 15, '_putpixel15');
}

/** Sets a pixel of a 16-bit bitmap, whatever the clip rectangle and the drawing mode. */
export function _putpixel16(bmp: BITMAP, x: number, y: number, color: number): void {
  putRaw(bmp, x, y, color, 16, '_putpixel16');
}

/** Sets a pixel of a 24-bit bitmap, whatever the clip rectangle and the drawing mode. */
export function _putpixel24(bmp: BITMAP, x: number, y: number, color: number): void {
  putRaw(bmp, x, y, color, 24, '_putpixel24');
}

/** Sets a pixel of a 32-bit bitmap, whatever the clip rectangle and the drawing mode. */
export function _putpixel32(bmp: BITMAP, x: number, y: number, color: number): void {
  putRaw(bmp, x, y, color, 32, '_putpixel32');
}

/** `getpixel` for an 8-bit bitmap. */
export function _getpixel(bmp: BITMAP, x: number, y: number): number {
  return getRaw(bmp, x, y, 8, '_getpixel');
}

/** `getpixel` for a 15-bit bitmap. */
export function _getpixel15(bmp: BITMAP, x: number, y: number): number {
  return getRaw(bmp, x, y, 15, '_getpixel15');
}

/** `getpixel` for a 16-bit bitmap. */
export function _getpixel16(bmp: BITMAP, x: number, y: number): number {
  return getRaw(bmp, x, y, 16, '_getpixel16');
}

/** `getpixel` for a 24-bit bitmap. */
export function _getpixel24(bmp: BITMAP, x: number, y: number): number {
  return getRaw(bmp, x, y, 24, '_getpixel24');
}

/** `getpixel` for a 32-bit bitmap. */
export function _getpixel32(bmp: BITMAP, x: number, y: number): number {
  return getRaw(bmp, x, y, 32, '_getpixel32');
}
