// Monochrome glyphs, eight pixels at a time: each byte of a glyph is spread into a mask of pixels.

import { inkAt, storeMasked } from './raster/span';

/** For each pixel size from 1 to 4, the bit of a glyph's byte that each of 32 bytes in a row shows. */
// oxfmt-ignore
const BITS = memory.data<u8>([
  128, 64, 32, 16, 8, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  128, 128, 64, 64, 32, 32, 16, 16, 8, 8, 4, 4, 2, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  128, 128, 128, 64, 64, 64, 32, 32, 32, 16, 16, 16, 8, 8, 8, 4, 4, 4, 2, 2, 2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0,
  128, 128, 128, 128, 64, 64, 64, 64, 32, 32, 32, 32, 16, 16, 16, 16, 8, 8, 8, 8, 4, 4, 4, 4, 2, 2, 2, 2, 1, 1, 1, 1,
], 16);

let pitch = 0;
let size = 0;
let foreground = 0;
let background = 0;

/** Sets how the next glyphs are drawn. A negative background is transparent. */
export function begin(bitmapPitch: i32, pixelSize: i32, color: i32, bg: i32): void {
  pitch = bitmapPitch;
  size = pixelSize;
  foreground = color;
  background = bg;
}

// @inline
function hasBit(bytes: v128, bits: v128): v128 {
  return i8x16.ne(v128.and(bytes, bits), i8x16.splat(0));
}

/** Draws the 16 bytes at `offset` in each row of a strip that is 8 pixels wide. */
// @inline
function drawStrip(at: i32, offset: i32, source: i32, sourcePitch: i32, rows: i32, visible: i32): void {
  const allBits = v128.load(BITS + (size - 1) * 32 + offset);
  const bits = v128.and(allBits, i8x16.splat(visible as i8));
  const ink = inkAt(foreground, size, offset);
  const step = pitch;
  at += offset;
  if (background < 0) {
    for (; rows > 0; rows--, at += step, source += sourcePitch) {
      storeMasked(at, ink, hasBit(v128.load8_splat(source), bits));
    }
    return;
  }
  const paper = inkAt(background, size, offset);
  const cell = hasBit(bits, bits);
  for (; rows > 0; rows--, at += step, source += sourcePitch) {
    storeMasked(at, v128.bitselect(ink, paper, hasBit(v128.load8_splat(source), bits)), cell);
  }
}

/** Draws the columns from `left` up to `right` of a glyph whose column 0 would be at `at`. */
export function drawGlyph(at: i32, source: i32, sourcePitch: i32, rows: i32, left: i32, right: i32): void {
  for (let x = left & ~7; x < right; x += 8) {
    const visible = (0xff >> max(left - x, 0)) & (0xff00 >> min(right - x, 8));
    drawStrip(at + x * size, 0, source + (x >> 3), sourcePitch, rows, visible);
    if (size > 2) drawStrip(at + x * size, 16, source + (x >> 3), sourcePitch, rows, visible);
  }
}
