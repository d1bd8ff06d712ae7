// Flood fill, breadth first. Each span is overwritten when it is found, so that it is found once.
// Unless that was all the drawing mode asks, the spans are then put back and sent to the pen.

import {
  Gathered,
  bottom,
  color,
  finish,
  isSolid,
  left,
  positionOf,
  right,
  size,
  span,
  takePen,
  top,
} from './raster/pen';
import { fillSpan, inkAt, mergeSpan, stride } from './raster/span';

/** A span of the region, with both ends, and the span that it was found from. */
class Found {
  y: i32 = 0;
  from: i32 = 0;
  to: i32 = 0;
  parent: i32 = 0;
}

const FOUND_SIZE = 16;

let regionColor = 0;
let marker = 0;
let regionInk = i8x16.splat(0);
let markerInk = i8x16.splat(0);
/** How much of the queue has been filled, and searched from, in bytes. */
let filled = 0;
let searched = 0;

// @inline
function isSameColor(a: i32, b: i32): bool {
  return (a ^ b) << (32 - 8 * size) === 0;
}

// @inline
function pixelsIn(bytes: i32): i32 {
  return size === 3 ? bytes / 3 : bytes >> (size >> 1);
}

/** The bits that differ from the region's colour, in one half of the 16 bytes at `at`. */
// @inline
function differences(at: i32, isHigh: bool): i64 {
  return isHigh
    ? load<i64>(at, 8) ^ i64x2.extract_lane(regionInk, 1)
    : load<i64>(at) ^ i64x2.extract_lane(regionInk, 0);
}

/** The zero bytes at the low end of a word. On Arm, V8 makes a 64-bit `ctz` a call into C. */
// @inline
function zeroBytes(word: i64): i32 {
  return (63 - (clz(word & -word) as i32)) >> 3;
}

/** How many pixels of the region's colour there are from `start` on, up to `limit`. */
// @inline
function runAfter(start: i32, limit: i32): i32 {
  const end = start + limit * size;
  for (let at = start; at < end; at += stride(size)) {
    const low = differences(at, false);
    const high = differences(at, true);
    if (low | high) return min(pixelsIn(at - start + (low ? zeroBytes(low) : 8 + zeroBytes(high))), limit);
  }
  return limit;
}

/** How many there are before `start`, which is one of them, up to `limit`. */
// @inline
function runBefore(start: i32, limit: i32): i32 {
  const end = start - limit * size;
  for (let at = start; at > end; at -= stride(size)) {
    const low = differences(at - stride(size), false);
    const high = differences(at - stride(size), true);
    const equal = ((high ? clz(high) : 64 + clz(low)) as i32) >> 3;
    if (low | high) return min(pixelsIn(start - at + stride(size) - 16 + equal), limit);
  }
  return limit;
}

// @inline
function overwrite(at: i32, length: i32, ink: v128): void {
  if (size === 3) mergeSpan(at, length * 3, ink, 3, false);
  else fillSpan(at, length * size, ink);
}

/** Queues and marks each span of the region that touches a stretch of a row. */
function search(queue: i32, y: i32, first: i32, last: i32): void {
  const row = positionOf(0, y) as i32;
  for (let x = first; x <= last; x++) {
    const at = row + x * size;
    if (!isSameColor(load<i32>(at), regionColor)) continue;
    const from = x === first ? x - runBefore(at, x - left) : x;
    x += runAfter(at, right - x + 1);
    overwrite(row + from * size, x - from, markerInk);
    const found = changetype<Found>(queue + filled);
    found.y = y;
    found.from = from;
    found.to = x - 1;
    found.parent = searched;
    filled += FOUND_SIZE;
  }
}

/** Searches the row above or below a span, but not where its parent is. */
// @inline
function searchBeside(queue: i32, found: Found, y: i32): void {
  if (y < top || y > bottom) return;
  const parent = changetype<Found>(queue + found.parent);
  const isParentRow = y === parent.y;
  const last = isParentRow ? min(parent.from - 2, found.to) : found.to;
  if (found.from <= last) search(queue, y, found.from, last);
  if (isParentRow && parent.to + 2 <= found.to) search(queue, y, parent.to + 2, found.to);
}

/** Starts a fill from a pixel, whose colour is given. */
export function startFlood(queue: i32, x: i32, y: i32, value: i32): void {
  takePen();
  regionColor = value;
  marker = isSolid() && !isSameColor(color, value) ? color : ~value;
  regionInk = inkAt(value, size, 0);
  markerInk = inkAt(marker, size, 0);
  filled = searched = 0;
  search(queue, y, x, x);
}

/** Goes on with the fill. It returns false, to be given a longer queue, once `limit` bytes are full. */
export function flood(queue: i32, limit: i32): bool {
  for (; searched < filled; searched += FOUND_SIZE) {
    if (filled > limit) return false;
    const found = changetype<Found>(queue + searched);
    searchBeside(queue, found, found.y - 1);
    searchBeside(queue, found, found.y + 1);
  }
  if (isSolid() && marker === color) return true;
  for (let at = queue; at < queue + filled; at += FOUND_SIZE) {
    const found = changetype<Found>(at);
    overwrite(positionOf(found.from, found.y) as i32, found.to - found.from + 1, regionInk);
    span<Gathered>(found.from, found.to, found.y);
  }
  finish();
  return true;
}
