// Copies between bitmaps of different depths, four pixels at a time.

import { fromRgb, toRgb } from './pixels/formats';
import { counting, inLanes, maskColor, narrowing, pixelSize, storeFour, widening } from './pixels/lanes';

/** Sets the bytes of four packed pixels that lie past the end of a row of `w`. */
// @inline
function pastEnd(size: i32, w: i32): v128 {
  return i8x16.ge_s(counting(), i8x16.splat(<i8>((w & 3) * size)));
}

// @inline
function lookUpColors(table: usize, indexes: u32): v128 {
  let colors = v128.load32_zero(table + ((indexes & 255) << 2));
  colors = v128.load32_lane(table + (((indexes >> 8) & 255) << 2), colors, 1);
  colors = v128.load32_lane(table + (((indexes >> 16) & 255) << 2), colors, 2);
  return v128.load32_lane(table + ((indexes >> 24) << 2), colors, 3);
}

/** Draws 8-bit pixels through a table of 256 truecolor ones. If `isMasked`, zeros are left out. */
export function expand(
  table: i32,
  isMasked: bool,
  from: i32,
  fromPitch: i32,
  depth: i32,
  to: i32,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  const size = pixelSize(depth);
  const narrow = narrowing(size);
  const unwanted = pastEnd(size, w);
  for (; h > 0; h--, from += fromPitch, to += toPitch) {
    for (let x = 0, at = to; x < w; x += 4, at += 4 * size) {
      let pixels = i8x16.swizzle(lookUpColors(table, load<u32>(from + x)), narrow);
      if (isMasked) {
        const zeros = i32x4.eq(i8x16.swizzle(v128.load32_zero(from + x), widening(1)), i32x4.splat(0));
        pixels = v128.bitselect(v128.load(at), pixels, i8x16.swizzle(zeros, narrow));
      }
      if (x + 4 > w) pixels = v128.bitselect(v128.load(at), pixels, unwanted);
      storeFour(size, at, pixels);
    }
  }
}

/** Rounds each channel up where an 8x8 pattern for the bits that `depth` drops says so. */
// @inline
function dither(depth: i32, rgb: v128, x: i32, y: i32): v128 {
  const patterns = i32x4(0x92441000, 0xefbb6daa, 0xbbaa4400, 0);
  const powers = i32x4(0x08040201, 0x80402010, 0, 0);
  const rowPhase = 0x36047251 >> ((y & 7) * 4);
  const phases = i8x16.add(i32x4(0x000203, 0x010304, 0x020405, 0x030506), i8x16.splat(<i8>(x + rowPhase)));
  // Six bits of green drop only two, and have the patterns from 8 on.
  const dropped = v128.and(rgb, i32x4.splat(depth === 16 ? 0x070307 : 0x070707));
  const pattern = i8x16.swizzle(patterns, v128.or(dropped, i32x4.splat(depth === 16 ? 0x800 : 0)));
  const bit = i8x16.swizzle(powers, v128.and(phases, i8x16.splat(7)));
  return i8x16.add_sat_u(
    rgb,
    v128.and(i8x16.eq(v128.and(pattern, bit), bit), i32x4.splat(depth === 16 ? 0x080408 : 0x080808)),
  );
}

// @inline
function lookUpIndexes(rgbMap: usize, rgb: v128): v128 {
  const cells = i32x4.add(fromRgb(15, rgb), i32x4.splat(<i32>rgbMap));
  let indexes = v128.load8_lane(i32x4.extract_lane(cells, 0), i32x4.splat(0), 0);
  indexes = v128.load8_lane(i32x4.extract_lane(cells, 1), indexes, 4);
  indexes = v128.load8_lane(i32x4.extract_lane(cells, 2), indexes, 8);
  return v128.load8_lane(i32x4.extract_lane(cells, 3), indexes, 12);
}

/**
 * Converts truecolor pixels: to 8 bits through `rgbMap`, and to 15 or 16 with or without dithering.
 * Unless `nearMask` is negative, just the transparent pixels come out so, and it stands in for the others.
 */
export function convert(
  rgbMap: i32,
  isDithered: bool,
  nearMask: i32,
  fromDepth: i32,
  from: i32,
  fromPitch: i32,
  depth: i32,
  to: i32,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  const fromSize = pixelSize(fromDepth);
  const size = pixelSize(depth);
  const widen = widening(fromSize);
  const narrow = narrowing(size);
  const unwanted = pastEnd(size, w);
  const fromMask = inLanes(fromSize, maskColor(fromDepth));
  const mask = i32x4.splat(maskColor(depth));
  for (let y = 0; y < h; y++, from += fromPitch, to += toPitch) {
    for (let x = 0; x < w; x += 4) {
      const source = i8x16.swizzle(v128.load(from + x * fromSize), widen);
      let rgb = toRgb(fromDepth, source);
      if (isDithered) rgb = dither(depth, rgb, x, y);
      let pixels = depth === 8 ? lookUpIndexes(rgbMap, rgb) : fromRgb(depth, rgb);
      if (nearMask >= 0) {
        pixels = v128.bitselect(i32x4.splat(nearMask), pixels, i32x4.eq(pixels, mask));
        pixels = v128.bitselect(mask, pixels, i32x4.eq(source, fromMask));
      }
      const at = to + x * size;
      pixels = i8x16.swizzle(pixels, narrow);
      storeFour(size, at, x + 4 > w ? v128.bitselect(v128.load(at), pixels, unwanted) : pixels);
    }
  }
}
