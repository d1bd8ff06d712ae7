// Filled polygons.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { scratch } from '../core/scratch.ts';
import { polygonKernel } from '../compiled/polygon.ts';
import { i32 } from '../core/memory.ts';
import { checkPoints } from './coordinates.ts';
import { aimPen } from './pen.ts';

/** A corner's x and y, and the kernel's work on its edge. */
const BYTES_PER_CORNER = 44;

function fill(bmp: BITMAP, corners: number, count: number, color: number, call: string): void {
  aimPen(bmp, color, call);
  // As in Allegro, the bottom of the clip rectangle applies even while clipping is off.
  polygonKernel().polygon(corners, count, Math.min(bmp.bottom, bmp.cb) - 1);
}

/** Fills a polygon of `count` x, y pairs, edges included. Where it crosses itself, the even-odd rule holds. */
export function polygon(bmp: BITMAP, count: number, points: ArrayLike<number>, color: number): void {
  checkBitmap(bmp, 'polygon');
  count |= 0;
  if (count <= 0) return;
  checkPoints(points, count, 'polygon');
  const corners = scratch(count * BYTES_PER_CORNER, 'polygon');
  for (let index = 0; index < 2 * count; index++) i32[(corners >> 2) + index] = points[index];
  fill(bmp, corners, count, color, 'polygon');
}

/** Fills a triangle, edges included. */
export function triangle(
  bmp: BITMAP,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  x3: number,
  y3: number,
  color: number,
): void {
  checkBitmap(bmp, 'triangle');
  const corners = scratch(3 * BYTES_PER_CORNER, 'triangle');
  const at = corners >> 2;
  i32[at] = x1;
  i32[at + 1] = y1;
  i32[at + 2] = x2;
  i32[at + 3] = y2;
  i32[at + 4] = x3;
  i32[at + 5] = y3;
  fill(bmp, corners, 3, color, 'triangle');
}
