// Copies the block between bitmaps of different depths.

import { block } from './pixels/block';
import { fromRgb, toRgb } from './pixels/formats';
import { gather } from './pixels/gather';
import {
  NARROW_24,
  constant,
  held,
  inLanes,
  leadingBytes,
  loadFour,
  lowHalves,
  maskColor,
  narrowing,
  pixelSize,
  storeFour,
  storePixel,
  widening,
} from './pixels/lanes';

// @inline
function entryOf(table: usize, indexes: u32, byte: i32): usize {
  return table + (((indexes >> (8 * byte)) & 255) << 2);
}

// @inline
function colorsOf(table: usize, indexes: u32): v128 {
  return gather(
    4,
    entryOf(table, indexes, 0),
    entryOf(table, indexes, 1),
    entryOf(table, indexes, 2),
    entryOf(table, indexes, 3),
  );
}

// @inline
function storeEight(size: i32, to: usize, first: v128, second: v128): void {
  if (size === 2) return v128.store(to, lowHalves(first, second));
  if (size === 4) {
    v128.store(to, second, 16);
    return v128.store(to, first);
  }
  storeFour(3, to, i8x16.swizzle(first, NARROW_24));
  storeFour(3, to + 12, i8x16.swizzle(second, NARROW_24));
}

/** Colours for four pixels of `size` bytes at `to`: those of the table, or what is there where an index is 0. */
// @inline
function overlaid(size: i32, table: usize, from: usize, to: usize, widen: v128, widenIndexes: v128): v128 {
  const isBlank = i32x4.eq(i8x16.swizzle(v128.load32_zero(from), widenIndexes), i32x4.splat(0));
  const under = size === 4 ? v128.load(to) : i8x16.swizzle(v128.load(to), widen);
  return v128.bitselect(under, colorsOf(table, load<u32>(from)), isBlank);
}

/** Whether a byte of either word is zero. */
// @inline
function hasZeroByte(low: u32, high: u32): bool {
  return ((((low - 0x01010101) & ~low) | ((high - 0x01010101) & ~high)) & 0x80808080) !== 0;
}

// @inline
function expandRows(size: i32, table: i32, isMasked: bool): void {
  const widen = widening(size);
  const widenIndexes = widening(1);
  const w = block.w;
  for (
    let h = block.h, from = block.from, to = block.to;
    h > 0;
    h--, from += block.fromPitch, to += block.toPitch
  ) {
    let read = from;
    let at = to;
    for (const end = from + (w & ~7); read < end; read += 8, at += 8 * size) {
      const low = load<u32>(read);
      const high = load<u32>(read, 4);
      if (!isMasked || !hasZeroByte(low, high))
        storeEight(size, at, colorsOf(table, low), colorsOf(table, high));
      else if (low | high) {
        const first = overlaid(size, table, read, at, widen, widenIndexes);
        storeEight(size, at, first, overlaid(size, table, read + 4, at + 4 * size, widen, widenIndexes));
      }
    }
    for (; read < from + w; read++, at += size) {
      const index = load<u8>(read);
      if (!isMasked || index) storePixel(size, at, load<i32>(entryOf(table, index, 0)));
    }
  }
}

/** Draws 8-bit pixels through a table of 256 truecolor ones. If `isMasked`, zeros are left out. */
export function expand(table: i32, isMasked: bool, depth: i32): void {
  if (depth === 24) expandRows(3, table, isMasked);
  else if (depth === 32 && isMasked) expandRows(4, table, true);
  else if (depth === 32) expandRows(4, table, false);
  else if (isMasked) expandRows(2, table, true);
  else expandRows(2, table, false);
}

/** For each remainder of a level, the columns at which it rounds up, as bits; then for six bits of green. */
const ROUND_UP_COLUMNS = held(i32x4(0x92441000, 0xefbb6daa, 0xbbaa4400, 0));
const POWERS_OF_TWO = held(i32x4(0x08040201, 0x80402010, 0x08040201, 0x80402010));
/** How far the pattern is shifted: for each channel of four pixels, and for each of eight rows. */
const CHANNEL_SHIFTS = held(i32x4(0x000203, 0x010304, 0x020405, 0x030506));
const ROW_SHIFTS = 0x36047251;
const STEP_15 = constant(0x080808);
const STEP_16 = constant(0x080408);

/** Rounds each channel up where an 8x8 pattern for the bits that `depth` drops says so. */
// @inline
function dither(depth: i32, rgb: v128, x: i32, y: i32): v128 {
  const step = depth === 16 ? STEP_16 : STEP_15;
  const remainders = v128.and(rgb, i8x16.sub_sat_u(step, i8x16.splat(1)));
  const pattern = i8x16.swizzle(
    ROUND_UP_COLUMNS,
    depth === 16 ? v128.or(remainders, i32x4.splat(0x800)) : remainders,
  );
  const shift = (x + (ROW_SHIFTS >> (4 * y))) & 7;
  const column = i8x16.swizzle(POWERS_OF_TWO, i8x16.add(CHANNEL_SHIFTS, i8x16.splat(<i8>shift)));
  return i8x16.add_sat_u(rgb, v128.andnot(step, i8x16.eq(v128.and(pattern, column), i8x16.splat(0))));
}

// @inline
function lookUpIndexes(rgbMap: usize, rgb: v128): v128 {
  const cells = i32x4.add(fromRgb(15, rgb), i32x4.splat(<i32>rgbMap));
  let indexes = v128.load8_lane(i32x4.extract_lane(cells, 0), i32x4.splat(0), 0);
  indexes = v128.load8_lane(i32x4.extract_lane(cells, 1), indexes, 4);
  indexes = v128.load8_lane(i32x4.extract_lane(cells, 2), indexes, 8);
  return v128.load8_lane(i32x4.extract_lane(cells, 3), indexes, 12);
}

// @inline
function convertRows(rgbMap: i32, isDithered: bool, nearMask: i32, fromDepth: i32, depth: i32): void {
  const fromSize = pixelSize(fromDepth);
  const size = pixelSize(depth);
  const widen = widening(fromSize);
  const narrow = narrowing(size);
  const fromMask = inLanes(fromSize, maskColor(fromDepth));
  const mask = i32x4.splat(maskColor(depth));
  const w = block.w;
  for (
    let y = 0, from = block.from, to = block.to;
    y < block.h;
    y++, from += block.fromPitch, to += block.toPitch
  ) {
    for (let x = 0, read = from, at = to; ; x += 4, read += 4 * fromSize, at += 4 * size) {
      const source = fromSize === 4 ? v128.load(read) : i8x16.swizzle(v128.load(read), widen);
      let rgb = toRgb(fromDepth, source);
      if (isDithered) rgb = dither(depth, rgb, x, y);
      let pixels =
        depth === 8 ? lookUpIndexes(rgbMap, rgb) : depth === 32 && fromDepth < 32 ? rgb : fromRgb(depth, rgb);
      if (nearMask >= 0) {
        pixels = v128.bitselect(i32x4.splat(nearMask), pixels, i32x4.eq(pixels, mask));
        pixels = v128.bitselect(mask, pixels, i32x4.eq(source, fromMask));
      }
      if (size < 4) pixels = i8x16.swizzle(pixels, narrow);
      if (x + 4 >= w) {
        storeFour(size, at, v128.bitselect(pixels, loadFour(size, at), leadingBytes((w - x) * size)));
        break;
      }
      storeFour(size, at, pixels);
    }
  }
}

/**
 * Converts truecolor pixels: to 8 bits through `rgbMap`, and to 15 or 16 with or without dithering.
 * Unless `nearMask` is negative, just the transparent pixels come out so, and it stands in for the others.
 */
export function convert(rgbMap: i32, isDithered: bool, nearMask: i32, fromDepth: i32, depth: i32): void {
  // The commonest conversions get copies of the loop in which their choices are constants.
  if (!isDithered && nearMask < 0) {
    if (fromDepth === 32 && depth === 16) return convertRows(0, false, -1, 32, 16);
    if (fromDepth === 16 && depth === 32) return convertRows(0, false, -1, 16, 32);
    if (fromDepth === 24 && depth === 32) return convertRows(0, false, -1, 24, 32);
    if (fromDepth === 32 && depth === 8) return convertRows(rgbMap, false, -1, 32, 8);
  }
  convertRows(rgbMap, isDithered, nearMask, fromDepth, depth);
}
