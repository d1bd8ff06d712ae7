// Points the shape kernel at a bitmap.

import { type BITMAP, BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { type Kernel, shapesKernel } from '../compiled/shapes.ts';
import { onHandOver } from '../core/kernel.ts';
import { type Brush, brush, xorBrush } from './brush.ts';

export type Pen = Kernel;

function sendRunsTo(target: Brush, bmp: BITMAP, color: number, call: string): void {
  onHandOver((runs, count) => target.fillRuns?.(bmp, runs, count, color, call));
}

/** The rasterisers, ready to draw in the current mode on what a bitmap's clipping lets through. */
export function penOn(bmp: BITMAP, color: number, call: string): Pen {
  const pen = shapesKernel();
  const forBrush = brush.fillRuns !== undefined;
  if (forBrush) sendRunsTo(brush, bmp, color | 0, call);
  const { address, pitch, depth, left, top, right, bottom } = bmp;
  pen.aim(
    address,
    pitch,
    BYTES_PER_PIXEL(depth),
    color | 0,
    brush === xorBrush,
    forBrush,
    left,
    top,
    right - 1,
    bottom - 1,
  );
  return pen;
}

/** `penOn` for a shape with these radii about (x, y), or nothing if its surrounding box is out of sight. */
export function penAround(
  bmp: BITMAP,
  x: number,
  y: number,
  rx: number,
  ry: number,
  color: number,
  call: string,
): Pen | undefined {
  const x1 = x - rx - 1;
  const y1 = y - ry - 1;
  const x2 = x + rx + 1;
  const y2 = y + ry + 1;
  const { left, top, right, bottom } = bmp;
  if (bmp.clip && (x1 >= right || y1 >= bottom || x2 < left || y2 < top)) return undefined;
  const pen = penOn(bmp, color, call);
  // As in Allegro, a negative radius turns the box inside out, and its shape can then escape the clipping.
  const escapes = (rx | ry) < 0 && x1 >= left && y1 >= top && x2 < right && y2 < bottom;
  if (escapes) pen.clipTo(0, 0, bmp.w - 1, bmp.h - 1);
  return pen;
}
