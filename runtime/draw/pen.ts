// The pen tells the next rasteriser where and how to draw.

import { type BITMAP, BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { onHandOver } from '../core/kernel.ts';
import { PEN, PEN_RUNS } from '../core/memory-map.ts';
import { i32 } from '../core/memory.ts';
import { type Brush, brush, solidBrush, xorBrush } from './brush.ts';
import {
  BOTTOM,
  BRUSH,
  COLOR,
  LEFT,
  METHOD,
  ORIGIN,
  PITCH,
  PIXEL_SIZE,
  RIGHT,
  SOLID,
  TOP,
  XOR,
} from './pen-layout.ts';

export const pen: Int32Array = /* @__PURE__ */ i32.subarray(PEN >> 2, PEN_RUNS >> 2);

/** Sets the area that the pen may draw on, right and bottom exclusive. */
export function clipPen(left: number, top: number, right: number, bottom: number): void {
  pen[LEFT] = left;
  pen[TOP] = top;
  pen[RIGHT] = right - 1;
  pen[BOTTOM] = bottom - 1;
}

function sendRunsTo(target: Brush, bmp: BITMAP, color: number, call: string): number {
  onHandOver((runs, count) => target.fillRuns!(bmp, runs, count, color, call));
  return BRUSH;
}

/** Makes the pen draw in the current mode, on what a bitmap's clipping lets through. */
export function aimPen(bmp: BITMAP, color: number, call: string): void {
  pen[METHOD] =
    brush === solidBrush ? SOLID : brush === xorBrush ? XOR : sendRunsTo(brush, bmp, color | 0, call);
  pen[ORIGIN] = bmp.address;
  pen[PITCH] = bmp.pitch;
  pen[PIXEL_SIZE] = BYTES_PER_PIXEL(bmp.depth);
  pen[COLOR] = color;
  clipPen(bmp.left, bmp.top, bmp.right, bmp.bottom);
}

/**
 * Whether the pen should go on to a shape with a negative radius, which turns Allegro's bounding box
 * inside out. As there, the shape can then be dropped though it shows, or escape the clipping.
 */
export function allowInsideOut(bmp: BITMAP, x: number, y: number, rx: number, ry: number): boolean {
  if (!bmp.clip) return true;
  const [x1, y1, x2, y2] = [x - rx - 1, y - ry - 1, x + rx + 1, y + ry + 1];
  const { left, top, right, bottom } = bmp;
  if (x1 >= left && y1 >= top && x2 < right && y2 < bottom) clipPen(0, 0, bmp.w, bmp.h);
  return x1 < right && y1 < bottom && x2 >= left && y2 >= top;
}
