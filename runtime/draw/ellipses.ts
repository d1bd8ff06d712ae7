// Upright ellipses.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { createKernel, ellipseKernel } from '../compiled/ellipse.ts';
import { aimPen, allowInsideOut } from './pen.ts';
import { fillBetween } from './rectangles.ts';
import { type PointProc, Walker } from './walk.ts';

/** Past this, not even the square of a radius fits Allegro's arithmetic. */
const MAX_TRACED_RADIUS = 32_767;

/** Draws the true curve instead of Allegro's, solving it for only the visible rows. */
function drawHuge(
  bmp: BITMAP,
  x: number,
  y: number,
  rx: number,
  ry: number,
  isFilled: boolean,
  color: number,
  call: string,
): void {
  const reach = (row: number): number =>
    row > ry ? -1 : Math.round(rx * Math.sqrt(1 - (row / (ry + 0.5)) ** 2));
  for (let row = Math.max(bmp.top, y - ry); row < bmp.bottom && row <= y + ry; row++) {
    const outer = reach(Math.abs(row - y));
    const inner = isFilled ? 0 : Math.min(reach(Math.abs(row - y) + 1) + 1, outer);
    fillBetween(bmp, x + inner, row, x + outer, row, color, call);
    if (outer > 0) fillBetween(bmp, x - outer, row, x - Math.max(inner, 1), row, color, call);
  }
}

function draw(
  bmp: BITMAP,
  x: number,
  y: number,
  rx: number,
  ry: number,
  isFilled: boolean,
  color: number,
  call: string,
): void {
  checkBitmap(bmp, call);
  const across = Math.max(rx, 0);
  const down = Math.max(ry, 0);
  if (Math.max(rx, ry) > MAX_TRACED_RADIUS) return drawHuge(bmp, x, y, across, down, isFilled, color, call);
  aimPen(bmp, color, call);
  const isInsideOut = !isFilled && (rx < 0 || ry < 0);
  if (!isInsideOut || allowInsideOut(bmp, x, y, rx, ry))
    ellipseKernel().ellipse(x, y, across, down, isFilled);
}

/** Outlines an ellipse about (x, y), with a horizontal and a vertical radius. */
export function ellipse(bmp: BITMAP, x: number, y: number, rx: number, ry: number, color: number): void {
  draw(bmp, x | 0, y | 0, rx | 0, ry | 0, false, color, 'ellipse');
}

/** Fills an ellipse about (x, y), with a horizontal and a vertical radius. */
export function ellipsefill(bmp: BITMAP, x: number, y: number, rx: number, ry: number, color: number): void {
  draw(bmp, x | 0, y | 0, rx | 0, ry | 0, true, color, 'ellipsefill');
}

const walker = /* @__PURE__ */ new Walker('do_ellipse', createKernel);

/** Calls `proc(bmp, x, y, d)` for each point of an ellipse. */
export function do_ellipse<Target>(
  bmp: Target,
  x: number,
  y: number,
  rx: number,
  ry: number,
  d: number,
  proc: PointProc<Target>,
): void {
  walker.walk(bmp, d, proc, (kernel) =>
    kernel.ellipse(x | 0, y | 0, Math.max(rx | 0, 0), Math.max(ry | 0, 0), false),
  );
}
