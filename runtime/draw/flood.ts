// Flood fill.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { scratch } from '../core/scratch.ts';
import { floodKernel } from '../compiled/flood.ts';
import { u8 } from '../core/memory.ts';
import { aimPen, clipPen } from './pen.ts';
import { clipRectangle } from './rectangles.ts';
import { pixelAddress, readPixel } from './pixel.ts';

/** What a span takes in the kernel's queue. */
const SPAN_BYTES = 16;
const FIRST_LIMIT = 4096 * SPAN_BYTES;

/**
 * Fills the area of one colour around (x, y), in the current drawing mode. It spreads sideways and up
 * and down, but not diagonally, and never past the clip rectangle.
 */
export function floodfill(bmp: BITMAP, x: number, y: number, color: number): void {
  checkBitmap(bmp, 'floodfill');
  x |= 0;
  y |= 0;
  const { left, top, right, bottom } = clipRectangle(bmp);
  if (x < left || x >= right || y < top || y >= bottom) return;
  const regionColor = readPixel(pixelAddress(bmp, x, y), bmp.depth);
  if (regionColor === (color | 0)) return;

  aimPen(bmp, color, 'floodfill');
  clipPen(left, top, right, bottom);
  // Past its limit, the queue needs room for the two rows beside one span.
  const margin = (bmp.w + 2) * SPAN_BYTES;
  let queue = scratch(FIRST_LIMIT + margin, 'floodfill');
  floodKernel().startFlood(queue, x, y, regionColor);
  for (let limit = FIRST_LIMIT; !floodKernel().flood(queue, limit); limit *= 2) {
    const found = u8.slice(queue, queue + limit + margin);
    queue = scratch(2 * limit + margin, 'floodfill');
    u8.set(found, queue);
  }
}
