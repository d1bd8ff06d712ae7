// Circles.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { createKernel, circleKernel } from '../compiled/circle.ts';
import { aimPen, allowInsideOut } from './pen.ts';
import { type PointProc, Walker } from './walk.ts';

function prepare(bmp: BITMAP, x: number, y: number, radius: number, color: number, call: string): boolean {
  checkBitmap(bmp, call);
  aimPen(bmp, color, call);
  return radius >= 0 || allowInsideOut(bmp, x, y, radius, radius);
}

/** Outlines a circle about (x, y). */
export function circle(bmp: BITMAP, x: number, y: number, radius: number, color: number): void {
  if (prepare(bmp, x | 0, y | 0, radius | 0, color, 'circle'))
    circleKernel().circle(x | 0, y | 0, radius | 0);
}

/** Fills a circle about (x, y). */
export function circlefill(bmp: BITMAP, x: number, y: number, radius: number, color: number): void {
  if (prepare(bmp, x | 0, y | 0, radius | 0, color, 'circlefill'))
    circleKernel().disc(x | 0, y | 0, radius | 0);
}

const walker = /* @__PURE__ */ new Walker('do_circle', createKernel);

/** Calls `proc(bmp, x, y, d)` once for each point of a circle. */
export function do_circle<Target>(
  bmp: Target,
  x: number,
  y: number,
  radius: number,
  d: number,
  proc: PointProc<Target>,
): void {
  walker.walk(bmp, d, proc, (kernel) => kernel.circle(x | 0, y | 0, radius | 0));
}
