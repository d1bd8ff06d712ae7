// Flood fill, breadth first. Each span is overwritten when it is found, so that it is found once.
// Unless that was all the drawing mode asks, the spans are then put back and sent to the pen.

import { bottom, color, flush, isSolid, left, positionOf, right, size, span, top } from './pen';
import { fillSpan, inkAt, stride } from './span';

/** A span of the region, with both ends, and the span that it was found from. */
class Found {
  y: i32 = 0;
  from: i32 = 0;
  to: i32 = 0;
  parent: i32 = 0;
}

const FOUND_SIZE = 16;

/** For each pixel size from 1 to 4, the bytes of a vector at which a whole pixel starts. */
const PIXEL_STARTS = memory.data<u16>([0xffff, 0x5555, 0x1249, 0x1111]);

let regionColor = 0;
let marker = 0;
/** How much of the queue has been filled, and searched from, in bytes. */
let filled = 0;
let searched = 0;

/** A bit for the first byte of each pixel at `at` that is of the region's colour or, inverted, is not. */
// @inline
function matches(at: i32, ink: v128, isInverted: bool): i32 {
  let equal = i8x16.bitmask(i8x16.eq(v128.load(at), ink));
  if (size > 1) equal &= equal >> 1;
  if (size > 2) equal &= equal >> (size - 2);
  return (isInverted ? ~equal : equal) & load<u16>(PIXEL_STARTS + (size - 1) * 2);
}

/** The first x up to `last` that is of the region's colour or, inverted, is not. Otherwise, `last + 1`. */
// @inline
function scanRight(row: i32, x: i32, last: i32, ink: v128, isInverted: bool): i32 {
  const step = stride(size);
  const end = row + last * size;
  for (let at = row + x * size; at <= end; at += step) {
    if (isInverted && !v128.any_true(v128.xor(v128.load(at), ink))) continue;
    const found = matches(at, ink, isInverted);
    if (found) return min((at + ctz(found) - row) / size, last + 1);
  }
  return last + 1;
}

/** The leftmost x from which the region's colour runs up to `x`. */
// @inline
function scanLeft(row: i32, x: i32, ink: v128): i32 {
  const step = stride(size);
  const end = row + left * size;
  for (let at = row + x * size; at > end; at -= step) {
    const found = matches(at - step, ink, true);
    if (found) return max((at - step + 31 - clz(found) - row) / size + 1, left);
  }
  return left;
}

/** Queues and marks each span of the region that touches a stretch of a row. */
function search(queue: i32, y: i32, x: i32, last: i32, parent: i32): void {
  const row = positionOf(0, y) as i32;
  const ink = inkAt(regionColor, size, 0);
  for (let start = scanRight(row, x, last, ink, false); start <= last;) {
    const found = changetype<Found>(queue + filled);
    const from = start === x ? scanLeft(row, x, ink) : start;
    const end = scanRight(row, start, right, ink, true);
    fillSpan(row + from * size, (end - from) * size, inkAt(marker, size, 0), size);
    found.y = y;
    found.from = from;
    found.to = end - 1;
    found.parent = parent;
    filled += FOUND_SIZE;
    start = scanRight(row, end + 1, last, ink, false);
  }
}

/** Searches the row above or below a span, but not where its parent is. */
// @inline
function searchBeside(queue: i32, found: Found, y: i32): void {
  if (y < top || y > bottom) return;
  const parent = changetype<Found>(queue + found.parent);
  const isParentRow = y === parent.y;
  const last = isParentRow ? min(parent.from - 2, found.to) : found.to;
  if (found.from <= last) search(queue, y, found.from, last, searched);
  if (isParentRow && parent.to + 2 <= found.to) search(queue, y, parent.to + 2, found.to, searched);
}

/** Starts a fill from a pixel, whose colour is given. */
export function startFlood(queue: i32, x: i32, y: i32, value: i32): void {
  const changesPixels = (color ^ value) << (32 - 8 * size) !== 0;
  regionColor = value;
  marker = isSolid() && changesPixels ? color : ~value;
  filled = searched = 0;
  search(queue, y, x, x, 0);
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
  const ink = inkAt(regionColor, size, 0);
  for (let at = queue; at < queue + filled; at += FOUND_SIZE) {
    const found = changetype<Found>(at);
    fillSpan(positionOf(found.from, found.y) as i32, (found.to - found.from + 1) * size, ink, size);
  }
  for (let at = queue; at < queue + filled; at += FOUND_SIZE) {
    const found = changetype<Found>(at);
    span(found.from, found.to, found.y);
  }
  flush();
  return true;
}
