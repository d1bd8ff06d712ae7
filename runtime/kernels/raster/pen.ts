// Where the rasterisers send their points and spans. Each is generic in a `Cell`. That is u8, u16 or
// u32 where solid pixels of that size are stored at once. All else is `Gathered` in batches: of runs
// to merge in here or to hand to a brush in TypeScript, or of points for a `do_*` walker.

import { loadPixel, storePixel } from '../pixels/lanes';
import { handOver } from './env';
import { fillSpan, inkAt, mergeSpan } from './span';

/** An entry of a batch. */
export type Gathered = u64;

export const BATCH_SIZE = 512;
const RUNS = memory.data(BATCH_SIZE * 8, 8);

// The position of a pixel is `origin + y * pitch + x * size`. Its low half is the pixel's address and
// its high half a length of 1, which makes it a run. For a walker the halves are x and y instead.
export let origin: i64 = 0;
export let pitch: i64 = 0;
export let size = 0;

// The area that may be drawn on. All four edges are part of it.
export let left = 0;
export let top = 0;
export let right = 0;
export let bottom = 0;

export let color = 0;
/** The size of the `Cell` to draw with, or 0 for `Gathered`. */
export let cellSize = 0;
let ink = i8x16.splat(0);
let isXor: bool = false;
let handsOver: bool = false;
let batch = RUNS as i32;
let batched = 0;

// @inline
export function clipTo(x1: i32, y1: i32, x2: i32, y2: i32): void {
  left = x1;
  top = y1;
  right = x2;
  bottom = y2;
}

/** Aims the pen at a bitmap. `forBrush` hands runs over instead of painting them. */
export function aim(
  at: i32,
  rowBytes: i32,
  pixelBytes: i32,
  value: i32,
  xor: bool,
  forBrush: bool,
  x1: i32,
  y1: i32,
  x2: i32,
  y2: i32,
): void {
  clipTo(x1, y1, x2, y2);
  origin = (at as i64) + ((1 as i64) << 32);
  pitch = rowBytes;
  size = pixelBytes;
  color = value;
  ink = inkAt(value, pixelBytes, 0);
  isXor = xor;
  handsOver = forBrush;
  cellSize = xor || forBrush || size === 3 ? 0 : size;
}

/** Has every point gathered at `points`, for good. The top bit of each x is flipped, so that none borrows from y. */
export function aimAtWalker(points: i32): void {
  clipTo(i32.MIN_VALUE, i32.MIN_VALUE, i32.MAX_VALUE, i32.MAX_VALUE);
  origin = (1 as i64) << 31;
  pitch = (1 as i64) << 32;
  size = 1;
  handsOver = true;
  cellSize = 0;
  batch = points;
}

// @inline
export function isSolid(): bool {
  return !handsOver && !isXor;
}

function mergeRuns(run: i32, end: i32, bytes: i32, value: i32, vector: v128, xor: bool): void {
  for (; run < end; run += 8) {
    const at = load<i32>(run);
    const length = load<i32>(run, 4);
    if (length > 1) mergeSpan(at, length * bytes, vector, bytes, xor);
    else storePixel(bytes, at, xor ? loadPixel(bytes, at) ^ value : value);
  }
}

/** Deals with what has been gathered. */
export function flush(): void {
  // It is emptied first, since a callback may throw.
  const count = batched;
  batched = 0;
  if (handsOver) handOver(batch, count);
  else mergeRuns(batch, batch + count * 8, size, color, ink, isXor);
}

/** Every shape ends with this. */
// @inline
export function finish(): void {
  if (batched > 0) flush();
}

// @inline
export function isGathered<Cell>(): bool {
  return sizeof<Cell>() === sizeof<Gathered>();
}

/** Makes room in the batch for `count` entries, and gives the address of the first. */
// @inline
export function reserve<Cell>(count: i32): i32 {
  if (!isGathered<Cell>()) return 0;
  if (batched + count > BATCH_SIZE) flush();
  batched += count;
  return batch + (batched - count) * 8;
}

// @inline
export function positionOf(x: i32, y: i32): i64 {
  return origin + (y as i64) * pitch + (x as i64) * (size as i64);
}

/** Draws a visible point. If it is gathered, that is at `entry`, which `reserve` gave. */
// @inline
export function put<Cell>(position: i64, value: i32, entry: i32): void {
  if (isGathered<Cell>()) store<i64>(entry, position);
  else store<Cell>(position as i32, value as Cell);
}

// @inline
export function putOne<Cell>(position: i64): void {
  put<Cell>(position, color, reserve<Cell>(1));
}

// @inline
export function isColumnVisible(x: i32): bool {
  return x >= left && x <= right;
}

// @inline
export function isRowVisible(y: i32): bool {
  return y >= top && y <= bottom;
}

// @inline
export function isVisible(x: i32, y: i32): bool {
  return isColumnVisible(x) && isRowVisible(y);
}

/** Draws a visible run of pixels. Any `Cell` that is stored serves for all three sizes. */
// @inline
export function putRun<Cell>(at: i32, length: i32): void {
  if (isGathered<Cell>()) store<i64>(reserve<Cell>(1), (at as i64) | ((length as i64) << 32));
  else fillSpan(at, length * size, ink);
}

/** Draws what is visible of a span on a visible row. Both ends are part of it. */
// @inline
export function span<Cell>(x1: i32, x2: i32, y: i32): void {
  const from = max(x1, left);
  const to = min(x2, right);
  if (from <= to) putRun<Cell>((origin as i32) + y * (pitch as i32) + from * size, to - from + 1);
}

/** How far a coordinate is from the nearest one from `low` to `high`. */
// @inline
export function nearest(value: i32, low: i32, high: i32): i64 {
  return max(max((low as i64) - value, (value as i64) - high), 0);
}

/** How far a coordinate is from the farthest one from `low` to `high`. */
// @inline
export function farthest(value: i32, low: i32, high: i32): i64 {
  return max((value as i64) - low, (high as i64) - value);
}
