// Monochrome glyphs, eight pixels at a time: each byte of a glyph is spread into a mask of pixels.
// A glyph in the memory is its width, its height and then its rows.

import { inkAt } from './raster/span';

/** For each pixel size from 1 to 4, the bit of a glyph's byte that each of 32 bytes in a row shows. */
// oxfmt-ignore
const BITS = memory.data<u8>([
  128, 64, 32, 16, 8, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  128, 128, 64, 64, 32, 32, 16, 16, 8, 8, 4, 4, 2, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  128, 128, 128, 64, 64, 64, 32, 32, 32, 16, 16, 16, 8, 8, 8, 4, 4, 4, 2, 2, 2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0,
  128, 128, 128, 128, 64, 64, 64, 64, 32, 32, 32, 32, 16, 16, 16, 16, 8, 8, 8, 8, 4, 4, 4, 4, 2, 2, 2, 2, 1, 1, 1, 1,
], 16);

const HEADER_BYTES = 8;

// What becomes of a strip's blank pixels. Where it does not fill its vectors, the rest must be kept.
const TRANSPARENT = 0;
const OPAQUE = 1;
const PART_OPAQUE = 2;

let origin = 0;
let pitch = 0;
let size = 0;

// The area that may be drawn on, right and bottom exclusive.
let left = 0;
let top = 0;
let right = 0;
let bottom = 0;

// The two vectors of eight pixels: the bit that each byte shows, and its two colours.
let firstBits = i8x16.splat(0);
let secondBits = i8x16.splat(0);
let firstInk = i8x16.splat(0);
let secondInk = i8x16.splat(0);
let firstPaper = i8x16.splat(0);
let secondPaper = i8x16.splat(0);

export function aim(at: i32, rowBytes: i32, pixelBytes: i32, x1: i32, y1: i32, x2: i32, y2: i32): void {
  origin = at;
  pitch = rowBytes;
  size = pixelBytes;
  left = x1;
  top = y1;
  right = x2;
  bottom = y2;
}

/** Draws the pixels whose `bits` a glyph's `row` has, and the others as `paper`, or as they are. */
// @inline
function drawPixels<Cell>(at: i32, row: v128, bits: v128, ink: v128, paper: v128, method: i32): void {
  const isBlank = i8x16.eq(v128.and(row, bits), i8x16.splat(0));
  let blank = paper;
  if (method !== OPAQUE) blank = sizeof<Cell>() === 1 ? v128.load64_zero(at) : v128.load(at);
  if (method === PART_OPAQUE) blank = v128.bitselect(blank, paper, i8x16.eq(bits, i8x16.splat(0)));
  const pixels = v128.bitselect(blank, ink, isBlank);
  // A store that overlapped the next glyph would stall its load.
  if (sizeof<Cell>() === 1) v128.store64_lane(at, pixels, 0);
  else v128.store(at, pixels);
}

/** Draws the `visible` ones of eight columns of a glyph. */
// @inline
function drawStrip<Cell>(at: i32, source: i32, sourcePitch: i32, rows: i32, visible: i32, method: i32): void {
  const step = pitch;
  const first = v128.and(firstBits, i8x16.splat(visible as i8));
  const second = v128.and(secondBits, i8x16.splat(visible as i8));
  const inkA = firstInk;
  const inkB = secondInk;
  const paperA = firstPaper;
  const paperB = secondPaper;
  const stop = source + rows * sourcePitch;
  do {
    const row = v128.load8_splat(source);
    drawPixels<Cell>(at, row, first, inkA, paperA, method);
    if (sizeof<Cell>() === 4) drawPixels<Cell>(at + 16, row, second, inkB, paperB, method);
    at += step;
    source += sourcePitch;
  } while (source !== stop);
}

// @inline
function drawColumns<Cell>(
  at: i32,
  source: i32,
  sourcePitch: i32,
  rows: i32,
  visible: i32,
  isOpaque: bool,
): void {
  if (!isOpaque) drawStrip<Cell>(at, source, sourcePitch, rows, visible, TRANSPARENT);
  else if (visible === 0xff && size !== 3) drawStrip<Cell>(at, source, sourcePitch, rows, 0xff, OPAQUE);
  else drawStrip<Cell>(at, source, sourcePitch, rows, visible, PART_OPAQUE);
}

// @inline
function drawClipped<Cell>(source: i32, x: i32, y: i32, w: i32, h: i32, isOpaque: bool): void {
  const sourcePitch = (w + 7) >> 3;
  const skipped = max(top - y, 0);
  const rows = min(bottom - y, h) - skipped;
  const from = max(left - x, 0);
  const to = min(right - x, w);
  for (let column = from & ~7; column < to && rows > 0; column += 8) {
    const visible = (0xff >> max(from - column, 0)) & (0xff00 >> min(to - column, 8));
    const at = origin + (y + skipped) * pitch + (x + column) * size;
    drawColumns<Cell>(
      at,
      source + skipped * sourcePitch + (column >> 3),
      sourcePitch,
      rows,
      visible,
      isOpaque,
    );
  }
}

/** `Cell` is as wide as a pixel, and u32 for 24 bits too: eight of either take two vectors. */
function drawLine<Cell>(list: i32, end: i32, x: i32, y: i32, height: i32, isOpaque: bool): void {
  const row = origin + y * pitch;
  const isLineVisible = y >= top && height > 0 && height <= bottom - y;
  for (; list < end; list += 4) {
    const glyph = load<i32>(list);
    const w = load<i32>(glyph);
    const h = load<i32>(glyph, 4);
    const isOneWholeStrip = isLineVisible && w === 8 && h === height && x >= left && x + 8 <= right;
    if (isOneWholeStrip) drawColumns<Cell>(row + x * size, glyph + HEADER_BYTES, 1, h, 0xff, isOpaque);
    else drawClipped<Cell>(glyph + HEADER_BYTES, x, y + (height - h) / 2, w, h, isOpaque);
    x += w;
  }
}

/** Draws a list of glyphs side by side, each centred in a line of that height. A negative `bg` is transparent. */
export function drawGlyphs(list: i32, end: i32, x: i32, y: i32, height: i32, color: i32, bg: i32): void {
  firstBits = v128.load(BITS + (size - 1) * 32);
  secondBits = v128.load(BITS + (size - 1) * 32 + 16);
  firstInk = inkAt(color, size, 0);
  secondInk = inkAt(color, size, 16);
  firstPaper = inkAt(bg, size, 0);
  secondPaper = inkAt(bg, size, 16);
  if (size === 1) drawLine<u8>(list, end, x, y, height, bg >= 0);
  else if (size === 2) drawLine<u16>(list, end, x, y, height, bg >= 0);
  else drawLine<u32>(list, end, x, y, height, bg >= 0);
}
