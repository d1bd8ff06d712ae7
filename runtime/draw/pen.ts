// Points the shape kernel at a bitmap, or at a program's callback.

import { type BITMAP, BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { type Kernel, shapesKernel } from '../compiled/shapes.ts';
import { allocate } from '../core/heap.ts';
import { onHandOver } from '../core/kernel.ts';
import { i32 } from '../core/memory.ts';
import { type Brush, brush, xorBrush } from './brush.ts';

export type Pen = Kernel;

/** What a `do_*` walker calls for each point, with the `bmp` and `d` that it was given. */
export type PointProc<Target> = (bmp: Target, x: number, y: number, d: number) => unknown;

const BATCH_BYTES = 4096;
const FLIPPED_BIT = 1 << 31;

/** A callback may start another walk, so each level of them has its own batch. */
const walkBatches: number[] = [];
let walkLevel = 0;

function sendRunsTo(target: Brush, bmp: BITMAP, color: number, call: string): void {
  onHandOver((runs, count) => target.fillRuns?.(bmp, runs, count, color, call));
}

/** The rasterisers, ready to draw in the current mode on what a bitmap's clipping lets through. */
export function penOn(bmp: BITMAP, color: number, call: string): Pen {
  const pen = shapesKernel();
  const forBrush = brush.fillRuns !== undefined;
  if (forBrush) sendRunsTo(brush, bmp, color | 0, call);
  pen.aim(bmp.address, bmp.pitch, BYTES_PER_PIXEL(bmp.depth), color | 0, brush === xorBrush, forBrush);
  pen.clipTo(bmp.left, bmp.top, bmp.right - 1, bmp.bottom - 1);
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
  const [x1, y1, x2, y2] = [x - rx - 1, y - ry - 1, x + rx + 1, y + ry + 1];
  const { left, top, right, bottom } = bmp;
  if (bmp.clip && (x1 >= right || y1 >= bottom || x2 < left || y2 < top)) return undefined;
  const pen = penOn(bmp, color, call);
  // As in Allegro, a negative radius turns the box inside out, and its shape can then escape the clipping.
  const escapes = (rx | ry) < 0 && x1 >= left && y1 >= top && x2 < right && y2 < bottom;
  if (escapes) pen.clipTo(0, 0, bmp.w - 1, bmp.h - 1);
  return pen;
}

/** Calls `proc` for each point that `trace` draws, unclipped and in order. */
export function walk<Target>(
  bmp: Target,
  d: number,
  proc: PointProc<Target>,
  call: string,
  trace: (pen: Pen) => void,
): void {
  if (typeof proc !== 'function') throw new Error(`${call}: the callback is not a function`);
  const pen = shapesKernel();
  const batch = (walkBatches[walkLevel] ??= allocate(BATCH_BYTES, call));
  const start = (): void => {
    onHandOver(visit);
    pen.aimAtWalker(batch);
  };
  const visit = (points: number, count: number): void => {
    const end = (points >> 2) + 2 * count;
    for (let at = points >> 2; at < end; at += 2) proc(bmp, i32[at] ^ FLIPPED_BIT, i32[at + 1], d | 0);
    // The callback may have drawn with the pen.
    start();
  };
  walkLevel++;
  try {
    start();
    trace(pen);
  } finally {
    walkLevel--;
  }
}
