// The monitor's blitter: pixels of any depth to opaque RGBA, 16 at a time. A row may spill up to
// 15 pixels into the next, which then overwrites them.

import { widenLevels } from './color/levels';

const COLORS = memory.data(1024, 16);

// @inline
function opaque(pixels: v128): v128 {
  return v128.or(pixels, i32x4.splat(0xff000000));
}

/** Widens the 6-bit levels of a palette into COLORS. */
function loadColors(palette: usize): void {
  for (let at: usize = 0; at < 1024; at += 16) {
    v128.store(COLORS + at, opaque(widenLevels(v128.load(palette + at))));
  }
}

// @inline
function colorOf(index: u32): v128 {
  return v128.load32_zero((index & 255) << 2, COLORS);
}

/** Whole loads and shuffles are a third faster than loading into lanes. */
// @inline
function colorsOf(indexes: u32): v128 {
  const low = v128.shuffle<u32>(colorOf(indexes), colorOf(indexes >> 8), 0, 4, 1, 5);
  const high = v128.shuffle<u32>(colorOf(indexes >> 16), colorOf(indexes >> 24), 0, 4, 1, 5);
  return v128.shuffle<u64>(low, high, 0, 2);
}

// @inline
function fromIndexed(source: usize, dest: usize): void {
  const first = colorsOf(load<u32>(source));
  v128.store(dest, colorsOf(load<u32>(source, 4)), 16);
  v128.store(dest, first);
}

/** The field of `bits` bits at `shift` in each pixel, widened to 8 by repeating its top bits. */
// @inline
function widen(pixels: v128, shift: i32, bits: i32): v128 {
  const level = v128.and(i16x8.shr_u(pixels, shift), i16x8.shr_u(i16x8.splat(-1), 16 - bits));
  return v128.or(i16x8.shl(level, 8 - bits), i16x8.shr_u(level, 2 * bits - 8));
}

// @inline
function fromHicolor(source: usize, dest: usize, greenBits: i32): void {
  const pixels = v128.load(source);
  const redGreen = v128.or(widen(pixels, 5 + greenBits, 5), i16x8.shl(widen(pixels, 5, greenBits), 8));
  const blueAlpha = v128.or(widen(pixels, 0, 5), i16x8.splat(0xff00 as i16));
  v128.store(dest, v128.shuffle<u16>(redGreen, blueAlpha, 0, 8, 1, 9, 2, 10, 3, 11));
  v128.store(dest, v128.shuffle<u16>(redGreen, blueAlpha, 4, 12, 5, 13, 6, 14, 7, 15), 16);
}

// @inline
function fromTruecolor(source: usize, dest: usize, size: usize): void {
  const order =
    size === 3
      ? i8x16(2, 1, 0, 0, 5, 4, 3, 0, 8, 7, 6, 0, 11, 10, 9, 0)
      : i8x16(2, 1, 0, 0, 6, 5, 4, 0, 10, 9, 8, 0, 14, 13, 12, 0);
  v128.store(dest, opaque(i8x16.swizzle(v128.load(source), order)));
  v128.store(dest, opaque(i8x16.swizzle(v128.load(source + 4 * size), order)), 16);
}

// @inline
function renderEight(source: usize, dest: usize, depth: i32, size: usize): void {
  if (depth === 8) fromIndexed(source, dest);
  else if (depth <= 16) fromHicolor(source, dest, depth - 10);
  else fromTruecolor(source, dest, size);
}

/** Inlined with a constant depth, so that each depth gets a loop without branches. */
// @inline
function renderRow(source: usize, dest: usize, end: usize, depth: i32): void {
  const size = ((depth + 7) >> 3) as usize;
  for (; dest < end; source += 16 * size, dest += 64) {
    renderEight(source + 8 * size, dest + 32, depth, size);
    renderEight(source, dest, depth, size);
  }
}

export function render(
  source: usize,
  pitch: usize,
  depth: i32,
  palette: usize,
  dest: usize,
  w: i32,
  h: i32,
): void {
  if (depth === 8) loadColors(palette);
  for (; h > 0; h--, source += pitch) {
    const end = dest + (w as usize) * 4;
    if (depth === 8) renderRow(source, dest, end, 8);
    else if (depth === 15) renderRow(source, dest, end, 15);
    else if (depth === 16) renderRow(source, dest, end, 16);
    else if (depth === 24) renderRow(source, dest, end, 24);
    else renderRow(source, dest, end, 32);
    dest = end;
  }
}
