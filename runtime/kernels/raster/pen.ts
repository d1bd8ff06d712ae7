// Where the rasterisers send their points and spans. Each is generic in a `Cell`. That is u8, u16 or
// u32 where solid pixels of that size are stored at once. All else is `Gathered` in batches: of runs
// to merge in here or to hand to a brush in TypeScript, or of points for a `do_*` walker.

import { PEN, PEN_RUNS } from '../../core/memory-map';
import {
  BATCH_SIZE,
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
  WALK,
  XOR,
} from '../../draw/pen-layout';
import { loadPixel, storePixel } from '../pixels/lanes';
import { handOver } from './env';
import { fillSpan, inkAt, mergeSpan } from './span';

/** An entry of a batch. */
export type Gathered = u64;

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
let method = SOLID;
let batch = 0;
let batched = 0;

// @inline
function field(index: i32): i32 {
  return load<i32>(PEN + index * 4);
}

/** Every shape starts with this. */
// @inline
export function takePen(): void {
  left = field(LEFT);
  top = field(TOP);
  right = field(RIGHT);
  bottom = field(BOTTOM);
  method = field(METHOD);
  size = field(PIXEL_SIZE);
  color = field(COLOR);
  ink = inkAt(color, size, 0);
  cellSize = method === SOLID && size !== 3 ? size : 0;
  // A walker gets each x with its top bit flipped, so that none borrows from y.
  origin = method === WALK ? (1 as i64) << 31 : ((1 as i64) << 32) + field(ORIGIN);
  pitch = method === WALK ? (1 as i64) << 32 : field(PITCH);
  batch = method === WALK ? field(ORIGIN) : PEN_RUNS;
}

// @inline
export function isSolid(): bool {
  return method === SOLID;
}

// @inline
function mergeRuns(end: i32, bytes: i32, isXor: bool): void {
  const value = color;
  const vector = inkAt(value, bytes, 0);
  for (let run = PEN_RUNS; run < end; run += 8) {
    const at = load<i32>(run);
    const length = load<i32>(run, 4);
    if (length > 1) mergeSpan(at, length * bytes, vector, bytes, isXor);
    else storePixel(bytes, at, isXor ? loadPixel(bytes, at) ^ value : value);
  }
}

/** Deals with what has been gathered. */
export function flush(): void {
  // It is emptied first, since a callback may throw.
  const count = batched;
  batched = 0;
  if (method >= BRUSH) handOver(batch, count);
  else if (method === XOR) mergeRuns(PEN_RUNS + count * 8, size, true);
  else mergeRuns(PEN_RUNS + count * 8, size, false);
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
