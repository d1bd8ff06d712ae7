// Where the rasterisers send their points and spans. Solid and XOR ones are painted here. Any others
// are gathered in batches for TypeScript: runs of pixels for a brush, or points for a `do_*` walker.

import { handOver } from './env';
import { fillSpan, inkAt, xorSpan } from './span';

/** The 8-byte entries that a batch holds. */
const BATCH_SIZE = 512;
const BRUSH_BATCH = memory.data(BATCH_SIZE * 8, 8);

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
/** `size` if a point is painted by storing the colour in one go, and otherwise 0. */
export let storeSize = 0;
let isXor = false;
let batch = 0;
let batched = 0;

export function clipTo(x1: i32, y1: i32, x2: i32, y2: i32): void {
  left = x1;
  top = y1;
  right = x2;
  bottom = y2;
}

/** Aims the pen at a bitmap. `forBrush` gathers runs instead of painting them. */
export function aim(at: i32, rowBytes: i32, pixelBytes: i32, value: i32, xor: bool, forBrush: bool): void {
  origin = (at as i64) + ((1 as i64) << 32);
  pitch = rowBytes;
  size = pixelBytes;
  color = value;
  isXor = xor as boolean;
  storeSize = xor || forBrush || size === 3 ? 0 : size;
  batch = forBrush ? (BRUSH_BATCH as i32) : 0;
  batched = 0;
}

/** Has every point gathered at `points`. The top bit of each x is flipped, so that none borrows from y. */
export function aimAtWalker(points: i32): void {
  clipTo(i32.MIN_VALUE, i32.MIN_VALUE, i32.MAX_VALUE, i32.MAX_VALUE);
  origin = (1 as i64) << 31;
  pitch = (1 as i64) << 32;
  size = 1;
  storeSize = 0;
  batch = points;
  batched = 0;
}

// @inline
export function isSolid(): bool {
  return batch === 0 && !isXor;
}

/** Every shape ends with this. */
// @inline
export function flush(): void {
  if (batched > 0) handOver(batch, batched);
  batched = 0;
}

// @inline
function gather(entry: i64): void {
  store<i64>(batch + batched * 8, entry);
  if (++batched === BATCH_SIZE) flush();
}

// @inline
export function positionOf(x: i32, y: i32): i64 {
  return origin + (y as i64) * pitch + (x as i64) * (size as i64);
}

/** Stores a colour in 1, 2 or 4 bytes. A constant `bytes` leaves a single instruction. */
// @inline
export function storeColor(at: i32, bytes: i32, value: i32): void {
  if (bytes === 1) store<u8>(at, value);
  else if (bytes === 4) store<i32>(at, value);
  else store<u16>(at, value);
}

/** Paints or gathers a point that is known to be visible. */
// @inline
export function put(position: i64): void {
  const at = position as i32;
  if (storeSize) storeColor(at, storeSize, color);
  else if (batch) gather(position);
  else if (size === 1) store<u8>(at, load<u8>(at) ^ color);
  else if (size === 4) store<i32>(at, load<i32>(at) ^ color);
  else {
    store<u16>(at, isXor ? load<u16>(at) ^ color : color);
    if (size === 3) store<u8>(at, isXor ? load<u8>(at, 2) ^ (color >> 16) : color >> 16, 2);
  }
}

// @inline
export function isVisible(x: i32, y: i32): bool {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Draws the visible part of a span. Both ends are part of it. */
// @inline
export function span(x1: i32, x2: i32, y: i32): void {
  const from = max(x1, left);
  const length = min(x2, right) - from + 1;
  if (x2 < left || length <= 0 || y < top || y > bottom) return;
  const at = positionOf(from, y) as i32;
  if (batch) gather((at as i64) | ((length as i64) << 32));
  else if (isXor) xorSpan(at, length * size, inkAt(color, size, 0), size);
  else fillSpan(at, length * size, inkAt(color, size, 0), size);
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
