// Circles.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { penAround } from './pen.ts';
import { type PointProc, walk } from './walk.ts';

/** Outlines a circle about (x, y). */
export function circle(bmp: BITMAP, x: number, y: number, radius: number, color: number): void {
  checkBitmap(bmp, 'circle');
  x |= 0;
  y |= 0;
  radius |= 0;
  penAround(bmp, x, y, radius, radius, color, 'circle')?.circle(x, y, radius);
}

/** Fills a circle about (x, y). */
export function circlefill(bmp: BITMAP, x: number, y: number, radius: number, color: number): void {
  checkBitmap(bmp, 'circlefill');
  x |= 0;
  y |= 0;
  radius |= 0;
  penAround(bmp, x, y, radius, radius, color, 'circlefill')?.disc(x, y, radius);
}

/** Calls `proc(bmp, x, y, d)` once for each point of a circle. */
export function do_circle<Target>(
  bmp: Target,
  x: number,
  y: number,
  radius: number,
  d: number,
  proc: PointProc<Target>,
): void {
  walk(bmp, d, proc, 'do_circle', (pen) => pen.circle(x | 0, y | 0, radius | 0));
}
