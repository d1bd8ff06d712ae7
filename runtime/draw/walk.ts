// Points the shape kernel at a program's callback, for the `do_*` walkers.

import { createKernel } from '../compiled/shapes.ts';
import { allocate } from '../core/heap.ts';
import { onHandOver } from '../core/kernel.ts';
import { i32 } from '../core/memory.ts';
import type { Pen } from './pen.ts';

/** What a `do_*` walker calls for each point, with the `bmp` and `d` that it was given. */
export type PointProc<Target> = (bmp: Target, x: number, y: number, d: number) => unknown;

const BATCH_BYTES = 4096;
const FLIPPED_BIT = 1 << 31;

/** A callback may draw or walk in the middle of a shape, so each walk has a pen to itself. */
const idlePens: Pen[] = [];

function createPen(call: string): Pen {
  const pen = createKernel();
  pen.aimAtWalker(allocate(BATCH_BYTES, call));
  return pen;
}

function visit<Target>(points: number, count: number, bmp: Target, d: number, proc: PointProc<Target>): void {
  const end = (points >> 2) + 2 * count;
  for (let at = points >> 2; at < end; at += 2) proc(bmp, i32[at] ^ FLIPPED_BIT, i32[at + 1], d);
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
  const pen = idlePens.pop() ?? createPen(call);
  const listen = (points: number, count: number): void => {
    visit(points, count, bmp, d | 0, proc);
    onHandOver(listen);
  };
  onHandOver(listen);
  try {
    trace(pen);
  } finally {
    idlePens.push(pen);
  }
}
