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

let origin = 0;
let pitch = 0;
let size = 0;

// The area that may be drawn on, right and bottom exclusive.
let left = 0;
let top = 0;
let right = 0;
let bottom = 0;

export function aim(at: i32, rowBytes: i32, pixelBytes: i32, x1: i32, y1: i32, x2: i32, y2: i32): void {
  origin = at;
  pitch = rowBytes;
  size = pixelBytes;
  left = x1;
  top = y1;
  right = x2;
  bottom = y2;
}

/** Draws the pixels whose `bits` a glyph's `row` has, on `paper` where `cell` is set. */
// @inline
function drawPixels<Cell>(at: i32, row: v128, bits: v128, ink: v128, paper: v128, cell: v128): void {
  const isBlank = i8x16.eq(v128.and(row, bits), i8x16.splat(0));
  const under = sizeof<Cell>() === 1 ? v128.load64_zero(at) : v128.load(at);
  const pixels = v128.bitselect(v128.bitselect(paper, under, cell), ink, isBlank);
  // A store that overlapped the next glyph would stall its load.
  if (sizeof<Cell>() === 1) v128.store64_lane(at, pixels, 0);
  else v128.store(at, pixels);
}

/** `Cell` is as wide as a pixel, and u32 for 24 bits too: eight of either take two vectors. */
function drawLine<Cell>(list: i32, end: i32, x: i32, y: i32, height: i32, color: i32, bg: i32): void {
  const step = pitch;
  const firstBits = v128.load(BITS + (size - 1) * 32);
  const secondBits = v128.load(BITS + (size - 1) * 32 + 16);
  const firstInk = inkAt(color, size, 0);
  const secondInk = inkAt(color, size, 16);
  const firstPaper = inkAt(bg, size, 0);
  const secondPaper = inkAt(bg, size, 16);
  const opacity = i8x16.splat(bg < 0 ? 0 : -1);

  for (; list < end; list += 4) {
    const glyph = load<i32>(list);
    const w = load<i32>(glyph);
    const h = load<i32>(glyph, 4);
    const glyphPitch = (w + 7) >> 3;
    const glyphTop = y + (height - h) / 2;
    const skipped = max(top - glyphTop, 0);
    const rows = min(bottom - glyphTop, h) - skipped;
    const from = max(left - x, 0);
    const to = min(right - x, w);

    for (let column = from & ~7; column < to && rows > 0; column += 8) {
      const visible = i8x16.splat(((0xff >> max(from - column, 0)) & (0xff00 >> min(to - column, 8))) as i8);
      const first = v128.and(firstBits, visible);
      const second = v128.and(secondBits, visible);
      const firstCell = v128.andnot(opacity, i8x16.eq(first, i8x16.splat(0)));
      const secondCell = v128.andnot(opacity, i8x16.eq(second, i8x16.splat(0)));
      let at = origin + (glyphTop + skipped) * step + (x + column) * size;
      let source = glyph + 8 + skipped * glyphPitch + (column >> 3);
      const stop = source + rows * glyphPitch;
      do {
        const row = v128.load8_splat(source);
        drawPixels<Cell>(at, row, first, firstInk, firstPaper, firstCell);
        if (sizeof<Cell>() === 4) drawPixels<Cell>(at + 16, row, second, secondInk, secondPaper, secondCell);
        at += step;
        source += glyphPitch;
      } while (source !== stop);
    }
    x += w;
  }
}

/** Draws a list of glyphs side by side, each centred in a line of that height. A negative `bg` is transparent. */
export function drawGlyphs(list: i32, end: i32, x: i32, y: i32, height: i32, color: i32, bg: i32): void {
  if (size === 1) drawLine<u8>(list, end, x, y, height, color, bg);
  else if (size === 2) drawLine<u16>(list, end, x, y, height, color, bg);
  else drawLine<u32>(list, end, x, y, height, color, bg);
}
