// The block: the pixels that a kernel is to work on next. It is in the memory, where kernels read it, so
// that drawing allocates nothing and passes few arguments.

import { BLOCK } from '../core/memory-map.ts';
import { cellsAt, i32 } from '../core/memory.ts';

/** Rows of a source and of a destination, by the addresses of the first. A negative pitch goes upward. */
export interface Block {
  readonly from: number;
  readonly fromPitch: number;
  readonly to: number;
  readonly toPitch: number;
  readonly w: number;
  readonly h: number;
  /** 0, or the address of a list that gives each row its own place and width. Only blenders take one. */
  readonly runs: number;
}

const cells = /* @__PURE__ */ cellsAt(BLOCK, 7);

export function setBlock(
  from: number,
  fromPitch: number,
  to: number,
  toPitch: number,
  w: number,
  h: number,
): void {
  const block = cells;
  block[0] = from;
  block[1] = fromPitch;
  block[2] = to;
  block[3] = toPitch;
  block[4] = w;
  block[5] = h;
  block[6] = 0;
}

/** Makes it `count` runs, each a pair at `list` of an address and a length. Their source lies end to end. */
export function setRuns(from: number, list: number, count: number): void {
  setBlock(from, 0, 0, 0, 0, count);
  cells[6] = list;
}

export function getBlock(): Block {
  return {
    from: cells[0],
    fromPitch: cells[1],
    to: cells[2],
    toPitch: cells[3],
    w: cells[4],
    h: cells[5],
    runs: cells[6],
  };
}

/** Visits each row or run of the block, whose source pixels take `fromSize` bytes. `visit` may draw. */
export function forEachRow(
  fromSize: number,
  visit: (from: number, to: number, w: number, row: number) => void,
): void {
  const { from, fromPitch, to, toPitch, w, h, runs } = getBlock();
  if (!runs) {
    for (let row = 0; row < h; row++) visit(from + row * fromPitch, to + row * toPitch, w, row);
    return;
  }
  const pairs = i32.slice(runs >> 2, (runs >> 2) + 2 * h);
  for (let row = 0, read = from; row < h; read += pairs[2 * row + 1] * fromSize, row++) {
    visit(read, pairs[2 * row], pairs[2 * row + 1], row);
  }
}
