// The patterned drawing modes. A pattern's sides are powers of two, and it tiles the whole bitmap.
// `size`, the bytes of a pixel, is a constant wherever a function is inlined.

import { touch } from './bytes/touch';
import { leadingBytes, loadPixel, storePixel } from './pixels/lanes';
import { inkAt, storeMasked } from './raster/span';

/** For a row that a vector holds several times over: the byte of the row that each of 32 bytes shows. */
const REPEATS = memory.data(32, 16);

let pattern = 0;
let patternPitch = 0;
let columnMask = 0;
let rowMask = 0;
let anchorX = 0;
let anchorY = 0;
let pixelSize = 0;
let transparent = 0;
/** Whether the pattern's own colours are drawn, and whether its transparent pixels are. */
let withColors: bool = false;
let withGaps: bool = false;

export function setPattern(at: i32, pitch: i32, w: i32, h: i32, x: i32, y: i32): void {
  pattern = at;
  patternPitch = pitch;
  columnMask = w - 1;
  rowMask = h - 1;
  anchorX = x;
  anchorY = y;
}

/** Comes after `setPattern`. */
export function setStyle(size: i32, maskColor: i32, colors: bool, gaps: bool): void {
  pixelSize = size;
  transparent = maskColor;
  withColors = colors;
  withGaps = gaps;
  const rowBytes = (columnMask + 1) * size;
  if (rowBytes <= 16) for (let byte = 0; byte < 32; byte++) store<u8>(REPEATS + byte, byte % rowBytes);
}

// @inline
function patternRow(y: i32): i32 {
  return pattern + ((y - anchorY) & rowMask) * patternPitch;
}

/** A mask of the whole pixels that are the same in two vectors. */
// @inline
function equalPixels(size: i32, a: v128, b: v128): v128 {
  if (size === 4) return i32x4.eq(a, b);
  if (size === 2) return i16x8.eq(a, b);
  const same = i8x16.eq(a, b);
  if (size === 1) return same;
  const nextByte = i8x16(1, 2, 0, 4, 5, 3, 7, 8, 6, 10, 11, 9, 0, 0, 0, 0);
  const rotated = i8x16.swizzle(same, nextByte);
  return v128.and(v128.and(same, rotated), i8x16.swizzle(rotated, nextByte));
}

/** What becomes of the pixels at `at`, given the pattern's own. */
// @inline
function styled(size: i32, at: i32, own: v128, ink: v128, gap: v128, isCopy: bool): v128 {
  return isCopy ? own : v128.bitselect(withGaps ? own : v128.load(at), ink, equalPixels(size, own, gap));
}

// @inline
function fillStyledSpan(
  size: i32,
  at: i32,
  x: i32,
  y: i32,
  w: i32,
  ink: v128,
  gap: v128,
  isCopy: bool,
): void {
  const step = size === 3 ? 12 : 16;
  const row = patternRow(y);
  const rowBytes = (columnMask + 1) * size;
  const offset = ((x - anchorX) & columnMask) * size;
  const end = at + w * size;
  const rowEnd = row + rowBytes;
  // A short row is the same in every vector. A long one is read in turn, and wraps inside one of them.
  const isShort = rowBytes <= 16;
  const unwrapped = step - (((offset as u32) % (step as u32)) as i32);
  const wrapping = isShort
    ? i8x16.swizzle(v128.load(row), v128.load(REPEATS + offset))
    : v128.bitselect(v128.load(rowEnd - unwrapped), v128.load(row - unwrapped), leadingBytes(unwrapped));
  const wrapsAt = isShort ? row + offset : rowEnd - unwrapped;
  const restartsAt = isShort ? wrapsAt : row + step - unwrapped;

  let source = row + offset;
  for (; end - at > step; at += step) {
    const own = source === wrapsAt ? wrapping : v128.load(source);
    source = select(restartsAt, source + step, source === wrapsAt);
    if (step === 16) v128.store(at, styled(size, at, own, ink, gap, isCopy));
    else storeMasked(at, styled(size, at, own, ink, gap, isCopy), leadingBytes(step));
  }
  const own = source === wrapsAt ? wrapping : v128.load(source);
  storeMasked(at, styled(size, at, own, ink, gap, isCopy), leadingBytes(end - at));
}

// @inline
function fillSpan(size: i32, at: i32, x: i32, y: i32, w: i32, ink: v128, gap: v128): void {
  touch(at);
  if (withColors) fillStyledSpan(size, at, x, y, w, ink, gap, true);
  else fillStyledSpan(size, at, x, y, w, ink, gap, false);
}

// @inline
function fillRows(size: i32, at: i32, pitch: i32, x: i32, y: i32, w: i32, h: i32, color: i32): void {
  const ink = inkAt(color, size, 0);
  const gap = inkAt(transparent, size, 0);
  for (; h > 0; h--, y++, at += pitch) fillSpan(size, at, x, y, w, ink, gap);
}

// @inline
function fillList(size: i32, origin: i32, pitch: i32, run: i32, end: i32, color: i32): void {
  const ink = inkAt(color, size, 0);
  const gap = inkAt(transparent, size, 0);
  for (; run < end; run += 8) {
    const at = load<i32>(run);
    const length = load<i32>(run, 4);
    const y = (((at - origin) as u32) / (pitch as u32)) as i32;
    const x = (((at - origin - y * pitch) as u32) / (size as u32)) as i32;
    if (length > 1) {
      fillSpan(size, at, x, y, length, ink, gap);
      continue;
    }
    const own = loadPixel(size, patternRow(y) + ((x - anchorX) & columnMask) * size);
    const inGap = withGaps ? own : loadPixel(size, at);
    storePixel(size, at, withColors ? own : select(inGap, color, own === transparent));
  }
}

export function fillRect(at: i32, pitch: i32, x: i32, y: i32, w: i32, h: i32, color: i32): void {
  if (pixelSize === 1) fillRows(1, at, pitch, x, y, w, h, color);
  else if (pixelSize === 2) fillRows(2, at, pitch, x, y, w, h, color);
  else if (pixelSize === 4) fillRows(4, at, pitch, x, y, w, h, color);
  else fillRows(3, at, pitch, x, y, w, h, color);
}

/** Draws `count` pairs of an address and a length, on the bitmap whose first pixel is at `origin`. */
export function fillRuns(origin: i32, pitch: i32, runs: i32, count: i32, color: i32): void {
  const end = runs + count * 8;
  if (pixelSize === 1) fillList(1, origin, pitch, runs, end, color);
  else if (pixelSize === 2) fillList(2, origin, pitch, runs, end, color);
  else if (pixelSize === 4) fillList(4, origin, pitch, runs, end, color);
  else fillList(3, origin, pitch, runs, end, color);
}
