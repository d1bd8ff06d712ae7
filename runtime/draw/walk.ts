// The `do_*` walkers, for which a rasteriser's points go to the program's callback.

import { allocate } from '../core/heap.ts';
import { onHandOver } from '../core/kernel.ts';
import { i32 } from '../core/memory.ts';
import { BATCH_SIZE, METHOD, ORIGIN, PIXEL_SIZE, WALK } from './pen-layout.ts';
import { clipPen, pen } from './pen.ts';

/** What a `do_*` walker calls for each point, with the `bmp` and `d` that it was given. */
export type PointProc<Target> = (bmp: Target, x: number, y: number, d: number) => unknown;

const INT_MIN = 1 << 31;
const PAST_INT_MAX = 2 ** 31;

function visit<Target>(points: number, count: number, bmp: Target, d: number, proc: PointProc<Target>): void {
  const end = (points >> 2) + 2 * count;
  for (let at = points >> 2; at < end; at += 2) proc(bmp, i32[at] ^ INT_MIN, i32[at + 1], d);
}

/** Walks one kind of shape. A callback may draw in the middle of it, so each walk has a kernel to itself. */
export class Walker<Kernel> {
  readonly #call: string;
  readonly #createKernel: () => Kernel;
  readonly #idle: { kernel: Kernel; batch: number }[] = [];

  constructor(call: string, createKernel: () => Kernel) {
    this.#call = call;
    this.#createKernel = createKernel;
  }

  /** Calls `proc` for each point that `trace` draws, unclipped and in order. */
  walk<Target>(bmp: Target, d: number, proc: PointProc<Target>, trace: (kernel: Kernel) => void): void {
    if (typeof proc !== 'function') throw new Error(`${this.#call}: the callback is not a function`);
    const own = this.#idle.pop() ?? {
      kernel: this.#createKernel(),
      batch: allocate(8 * BATCH_SIZE, this.#call),
    };
    const listen = (points: number, count: number): void => {
      visit(points, count, bmp, d | 0, proc);
      onHandOver(listen);
    };
    onHandOver(listen);
    pen[METHOD] = WALK;
    pen[ORIGIN] = own.batch;
    pen[PIXEL_SIZE] = 1;
    clipPen(INT_MIN, INT_MIN, PAST_INT_MAX, PAST_INT_MAX);
    try {
      trace(own.kernel);
    } finally {
      this.#idle.push(own);
    }
  }
}
