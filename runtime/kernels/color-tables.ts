// Rows of a colour map. Colours become palette entries through an RGB map or, if that is 0, a matcher.

import { nearest } from './color/nearest';

// Sets of 256 colours, as planes of 16-bit levels.
const RED: usize = 0;
const GREEN: usize = 512;
const BLUE: usize = 1024;
const SOURCES = memory.data(1536, 16);
const MIXED = memory.data(1536, 16);

/** `order` gathers four colours' reds, then their greens, then their blues. */
// @inline
function split(colors: usize, size: usize, order: v128, spareBits: i32, planes: usize): void {
  for (const end = planes + 512; planes < end; colors += 4 * size, planes += 8) {
    const levels = i8x16.shr_u(i8x16.swizzle(v128.load(colors), order), spareBits);
    const redGreen = i16x8.extend_low_i8x16_u(levels);
    v128.store64_lane(planes, redGreen, 0, RED);
    v128.store64_lane(planes, redGreen, 1, GREEN);
    v128.store64_lane(planes, i16x8.extend_high_i8x16_u(levels), 0, BLUE);
  }
}

function splitEntries(entries: usize, planes: usize): void {
  split(entries, 4, i8x16(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 0, 0, 0, 0), 0, planes);
}

/** Sets the palette that `mixRow` mixes. */
export function splitPalette(palette: usize): void {
  splitEntries(palette, SOURCES);
}

// @inline
function mapCells(r: v128, g: v128, b: v128): v128 {
  const top = i16x8.splat(62);
  const redGreen = v128.or(i16x8.shl(v128.and(r, top), 9), i16x8.shl(v128.and(g, top), 4));
  return v128.or(redGreen, i16x8.shr_u(v128.and(b, top), 1));
}

// @inline
function lookUpFour(row: usize, rgbMap: usize, cells: u64): void {
  store<u8>(row, load<u8>(rgbMap + ((cells & 0xffff) as usize)));
  store<u8>(row, load<u8>(rgbMap + (((cells >> 16) & 0xffff) as usize)), 1);
  store<u8>(row, load<u8>(rgbMap + (((cells >> 32) & 0xffff) as usize)), 2);
  store<u8>(row, load<u8>(rgbMap + ((cells >> 48) as usize)), 3);
}

// @inline
function lookUpEight(row: usize, rgbMap: usize, r: v128, g: v128, b: v128): void {
  const cells = mapCells(r, g, b);
  lookUpFour(row, rgbMap, i64x2.extract_lane(cells, 0));
  lookUpFour(row + 4, rgbMap, i64x2.extract_lane(cells, 1));
}

function searchRow(row: usize, matcher: usize): void {
  for (let at = MIXED; at < MIXED + 512; at += 2, row++) {
    store<u8>(row, nearest(matcher, load<u16>(at, RED), load<u16>(at, GREEN), load<u16>(at, BLUE)));
  }
}

/** Fills a row with the entries for 256 colours: packed like a palette, or else 24-bit pixels. */
export function matchRow(row: usize, rgbMap: usize, matcher: usize, colors: usize, arePixels: bool): void {
  if (arePixels) split(colors, 3, i8x16(2, 5, 8, 11, 1, 4, 7, 10, 0, 3, 6, 9, 0, 0, 0, 0), 2, MIXED);
  else splitEntries(colors, MIXED);
  if (!rgbMap) return searchRow(row, matcher);
  for (let at = MIXED; at < MIXED + 512; at += 16, row += 8) {
    lookUpEight(row, rgbMap, v128.load(at, RED), v128.load(at, GREEN), v128.load(at, BLUE));
  }
}

/** Dividing by 255 instead of 256 takes a carry from the high byte. An exact multiple rounds down. */
// @inline
function mix(levels: v128, weight: i32, base: i32, carry: v128): v128 {
  const sum = i16x8.add(i16x8.mul(levels, i16x8.splat(weight as i16)), i16x8.splat(base as i16));
  return i16x8.shr_u(i16x8.add(sum, v128.and(i16x8.shr_u(sum, 8), carry)), 8);
}

/** Fills a row with the entries for `(level * weight + base) / scale` of each colour. `scale` is 255 or 256. */
export function mixRow(
  row: usize,
  rgbMap: usize,
  matcher: usize,
  scale: i32,
  redWeight: i32,
  greenWeight: i32,
  blueWeight: i32,
  redBase: i32,
  greenBase: i32,
  blueBase: i32,
): void {
  const carry = i32x4.splat(scale - 256);
  for (let at: usize = 0; at < 512; at += 16) {
    const r = mix(v128.load(SOURCES + at, RED), redWeight, redBase, carry);
    const g = mix(v128.load(SOURCES + at, GREEN), greenWeight, greenBase, carry);
    const b = mix(v128.load(SOURCES + at, BLUE), blueWeight, blueBase, carry);
    if (rgbMap) lookUpEight(row + (at >> 1), rgbMap, r, g, b);
    else {
      v128.store(MIXED + at, r, RED);
      v128.store(MIXED + at, g, GREEN);
      v128.store(MIXED + at, b, BLUE);
    }
  }
  if (!rgbMap) searchRow(row, matcher);
}
