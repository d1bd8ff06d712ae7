// Reading and drawing single pixels.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { brush } from './brush.ts';
import { pixelAddress, readPixel } from './pixel.ts';

/** Draws one pixel, in the current drawing mode. */
export function putpixel(bmp: BITMAP, x: number, y: number, color: number): void {
  checkBitmap(bmp, 'putpixel');
  x |= 0;
  y |= 0;
  if (x >= bmp.left && x < bmp.right && y >= bmp.top && y < bmp.bottom) brush.plot(bmp, x, y, color | 0);
}

/** The colour of a pixel, or -1 outside the bitmap. The clip rectangle plays no part. */
export function getpixel(bmp: BITMAP, x: number, y: number): number {
  checkBitmap(bmp, 'getpixel');
  x |= 0;
  y |= 0;
  return x >= 0 && x < bmp.w && y >= 0 && y < bmp.h ? readPixel(pixelAddress(bmp, x, y), bmp.depth) : -1;
}
