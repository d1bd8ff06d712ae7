// Straight lines.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { createKernel, lineKernel } from '../compiled/line.ts';
import { CLAMP } from '../core/macros.ts';
import { aimPen } from './pen.ts';
import { fillBetween } from './rectangles.ts';
import { type PointProc, Walker } from './walk.ts';

function drawLine(
  bmp: BITMAP,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: number,
  call: string,
): void {
  if (y1 === y2) return fillBetween(bmp, x1, y1, x2, y2, color, call);
  aimPen(bmp, color, call);
  lineKernel().line(x1, y1, x2, y2);
}

/** Draws a straight line. Both ends are part of it. */
export function line(bmp: BITMAP, x1: number, y1: number, x2: number, y2: number, color: number): void {
  checkBitmap(bmp, 'line');
  drawLine(bmp, x1 | 0, y1 | 0, x2 | 0, y2 | 0, color, 'line');
}

interface Point {
  x: number;
  y: number;
}

/** Which sides of the clipping a point is beyond, as bits. */
function sidesBeyond({ left, top, right, bottom }: BITMAP, { x, y }: Point): number {
  return (x < left ? 1 : x >= right ? 2 : 0) | (y < top ? 4 : y >= bottom ? 8 : 0);
}

/** Slides one end of the line from `a` to `b` along it, onto a side of the clipping that it is beyond. */
function slideIn(bmp: BITMAP, end: Point, a: Point, b: Point): void {
  let x = CLAMP(bmp.left, end.x, bmp.right - 1);
  let y = CLAMP(bmp.top, end.y, bmp.bottom - 1);
  if (y !== end.y) x = a.x + Math.trunc(((b.x - a.x) * (y - a.y)) / (b.y - a.y));
  else y = a.y + Math.trunc(((b.y - a.y) * (x - a.x)) / (b.x - a.x));
  end.x = x | 0;
  end.y = y | 0;
}

/** Like `line`, but a clipped line is drawn between its new ends, which can move it by a pixel. */
export function fastline(bmp: BITMAP, x1: number, y1: number, x2: number, y2: number, color: number): void {
  checkBitmap(bmp, 'fastline');
  if (bmp.left >= bmp.right || bmp.top >= bmp.bottom) return;
  const a = { x: x1 | 0, y: y1 | 0 };
  const b = { x: x2 | 0, y: y2 | 0 };
  while (bmp.clip) {
    const aSides = sidesBeyond(bmp, a);
    const bSides = sidesBeyond(bmp, b);
    if (aSides & bSides) return;
    if (!(aSides | bSides)) break;
    slideIn(bmp, aSides ? a : b, a, b);
  }
  drawLine(bmp, a.x, a.y, b.x, b.y, color, 'fastline');
}

const walker = /* @__PURE__ */ new Walker('do_line', createKernel);

/** Calls `proc(bmp, x, y, d)` for each point of a line, from the first end to the second. */
export function do_line<Target>(
  bmp: Target,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  d: number,
  proc: PointProc<Target>,
): void {
  walker.walk(bmp, d, proc, (kernel) => kernel.line(x1 | 0, y1 | 0, x2 | 0, y2 | 0));
}
