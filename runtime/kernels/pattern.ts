// The patterned drawing modes. A pattern's sides are powers of two, and it tiles the whole bitmap.

import { leadingBytes, loadPixel, storePixel } from './pixels/lanes';
import { inkAt, storeMasked, touch } from './raster/span';

/** For a row that a vector holds several times over: the byte of the row that each of 32 bytes shows. */
const REPEATS = memory.data(32, 16);

let pattern = 0;
let patternPitch = 0;
let columnMask = 0;
let rowMask = 0;
let anchorX = 0;
let anchorY = 0;
let size = 0;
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
export function setStyle(pixelSize: i32, maskColor: i32, colors: bool, gaps: bool): void {
  size = pixelSize;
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

/** The bytes of a pixel, where `Cell` is u64 for 24 bits. */
// @inline
function sizeOf<Cell>(): i32 {
  return sizeof<Cell>() === 8 ? 3 : (sizeof<Cell>() as i32);
}

/** A mask of the whole pixels that are the same in two vectors. */
// @inline
function equalPixels<Cell>(a: v128, b: v128): v128 {
  if (sizeof<Cell>() < 8) return v128.eq<Cell>(a, b);
  const same = i8x16.eq(a, b);
  const nextByte = i8x16(1, 2, 0, 4, 5, 3, 7, 8, 6, 10, 11, 9, 0, 0, 0, 0);
  const rotated = i8x16.swizzle(same, nextByte);
  return v128.and(v128.and(same, rotated), i8x16.swizzle(rotated, nextByte));
}

/** What becomes of the pixels at `at`, given the pattern's own. */
// @inline
function styled<Cell>(at: i32, own: v128, ink: v128, gap: v128, isCopy: bool): v128 {
  return isCopy ? own : v128.bitselect(withGaps ? own : v128.load(at), ink, equalPixels<Cell>(own, gap));
}

// @inline
function fillStyledSpan<Cell>(at: i32, x: i32, y: i32, w: i32, ink: v128, gap: v128, isCopy: bool): void {
  const step = sizeOf<Cell>() === 3 ? 12 : 16;
  const row = patternRow(y);
  const rowBytes = (columnMask + 1) * sizeOf<Cell>();
  const offset = ((x - anchorX) & columnMask) * sizeOf<Cell>();
  const end = at + w * sizeOf<Cell>();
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
    if (step === 16) v128.store(at, styled<Cell>(at, own, ink, gap, isCopy));
    else storeMasked(at, styled<Cell>(at, own, ink, gap, isCopy), leadingBytes(step));
  }
  const own = source === wrapsAt ? wrapping : v128.load(source);
  storeMasked(at, styled<Cell>(at, own, ink, gap, isCopy), leadingBytes(end - at));
}

// @inline
function fillSpan<Cell>(at: i32, x: i32, y: i32, w: i32, ink: v128, gap: v128): void {
  touch(at);
  if (withColors) fillStyledSpan<Cell>(at, x, y, w, ink, gap, true);
  else fillStyledSpan<Cell>(at, x, y, w, ink, gap, false);
}

function fillRows<Cell>(at: i32, pitch: i32, x: i32, y: i32, w: i32, h: i32, color: i32): void {
  const ink = inkAt(color, sizeOf<Cell>(), 0);
  const gap = inkAt(transparent, sizeOf<Cell>(), 0);
  for (; h > 0; h--, y++, at += pitch) fillSpan<Cell>(at, x, y, w, ink, gap);
}

function fillList<Cell>(origin: i32, pitch: i32, run: i32, end: i32, color: i32): void {
  const ink = inkAt(color, sizeOf<Cell>(), 0);
  const gap = inkAt(transparent, sizeOf<Cell>(), 0);
  for (; run < end; run += 8) {
    const at = load<i32>(run);
    const length = load<i32>(run, 4);
    const y = (((at - origin) as u32) / (pitch as u32)) as i32;
    const x = (((at - origin - y * pitch) as u32) / (sizeOf<Cell>() as u32)) as i32;
    if (length > 1) {
      fillSpan<Cell>(at, x, y, length, ink, gap);
      continue;
    }
    const own = loadPixel(sizeOf<Cell>(), patternRow(y) + ((x - anchorX) & columnMask) * sizeOf<Cell>());
    const inGap = withGaps ? own : loadPixel(sizeOf<Cell>(), at);
    storePixel(sizeOf<Cell>(), at, withColors ? own : select(inGap, color, own === transparent));
  }
}

export function fillRect(at: i32, pitch: i32, x: i32, y: i32, w: i32, h: i32, color: i32): void {
  if (size === 1) fillRows<u8>(at, pitch, x, y, w, h, color);
  else if (size === 2) fillRows<u16>(at, pitch, x, y, w, h, color);
  else if (size === 4) fillRows<u32>(at, pitch, x, y, w, h, color);
  else fillRows<u64>(at, pitch, x, y, w, h, color);
}

/** Draws `count` pairs of an address and a length, on the bitmap whose first pixel is at `origin`. */
export function fillRuns(origin: i32, pitch: i32, runs: i32, count: i32, color: i32): void {
  const end = runs + count * 8;
  if (size === 1) fillList<u8>(origin, pitch, runs, end, color);
  else if (size === 2) fillList<u16>(origin, pitch, runs, end, color);
  else if (size === 4) fillList<u32>(origin, pitch, runs, end, color);
  else fillList<u64>(origin, pitch, runs, end, color);
}
