// Blending at 8 bits: x picks a row of a colour map, and y a column. Eight pixels go at a time.

import { COLOR_ON_BITMAP, COLOR_ON_SPRITE, NO_MASK, SPRITE_ON_BITMAP, SPRITE_ON_COLOR } from '../blend/codes';
import { amountsFrom, style } from './blend/style';
import { block } from './pixels/block';
import { counting, held, leadingBytes, lowHalves, storeFour } from './pixels/lanes';

const REVERSAL = held(v128.xor(counting(), i8x16.splat(7)));

// @inline
function rowOf(map: i32, x: i32): i32 {
  return map + ((x & 255) << 8);
}

/** The entry of a table that field `index` of `cells` numbers, as byte `index` of the result. */
// @inline
function entry(table: u32, cells: u32, bits: i32, index: i32): u32 {
  return (<u32>load<u8>(table + ((cells >> (bits * index)) & ((1 << bits) - 1)))) << (8 * index);
}

// @inline
function recoloredFour(row: u32, pixels: u32): u64 {
  return (
    entry(row, pixels, 8, 0) | entry(row, pixels, 8, 1) | entry(row, pixels, 8, 2) | entry(row, pixels, 8, 3)
  );
}

/** Eight pixels through one row of a map. */
// @inline
function recolored(row: u32, pixels: u64): u64 {
  return recoloredFour(row, <u32>pixels) | (recoloredFour(row, <u32>(pixels >> 32)) << 32);
}

// @inline
function entryPair(map: u32, cells: i32): u64 {
  return entry(map, cells, 16, 0) | entry(map, cells, 16, 1);
}

/** Eight entries of a map, by their rows x and columns y. */
// @inline
function lookUp(map: u32, x: v128, y: v128): u64 {
  const cells = i8x16.shuffle(y, x, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const low =
    entryPair(map, i32x4.extract_lane(cells, 0)) | (entryPair(map, i32x4.extract_lane(cells, 1)) << 16);
  const high =
    entryPair(map, i32x4.extract_lane(cells, 2)) | (entryPair(map, i32x4.extract_lane(cells, 3)) << 16);
  return low | (high << 32);
}

/** The light levels of eight pixels of a shaded row, as bytes. */
// @inline
function levels(shade: i32, x: i32): v128 {
  const halves = lowHalves(amountsFrom(shade, x), amountsFrom(shade, x + 4));
  return i8x16.shuffle(halves, halves, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

/** Blends one row. `table` is the map, or just the row of it that a colour picks. */
// @inline
function blendRow(
  operands: i32,
  isMasked: bool,
  isMirrored: bool,
  table: i32,
  shade: i32,
  from: i32,
  to: i32,
  w: i32,
): void {
  if (operands === COLOR_ON_BITMAP) {
    let x = 0;
    for (; x < (w & ~7); x += 8) store<u64>(to + x, recolored(table, load<u64>(to + x)));
    for (; x < w; x++) store<u8>(to + x, load<u8>(table + load<u8>(to + x)));
    return;
  }
  for (let x = 0; x < w; x += 8) {
    const under = v128.load64_zero(to + x);
    const sprite = isMirrored
      ? i8x16.swizzle(v128.load64_zero(from + w - 8 - x), REVERSAL)
      : v128.load64_zero(from + x);
    let entries: u64;
    if (operands === SPRITE_ON_BITMAP) entries = lookUp(table, sprite, under);
    else if (operands === SPRITE_ON_COLOR) entries = lookUp(table, levels(shade, x), sprite);
    else entries = recolored(table, isMirrored ? i64x2.extract_lane(sprite, 0) : load<u64>(from + x));
    let pixels = i64x2.splat(entries);
    if (isMasked) pixels = v128.bitselect(under, pixels, i8x16.eq(sprite, i8x16.splat(0)));
    if (x + 8 > w) storeFour(2, to + x, v128.bitselect(pixels, under, leadingBytes(w - x)));
    else if (isMasked) storeFour(2, to + x, pixels);
    else store<u64>(to + x, entries);
  }
}

// @inline
function blendBlock(operands: i32, isMasked: bool, isMirrored: bool, table: i32): void {
  const runs = block.runs;
  let from = block.from;
  let fromPitch = block.fromPitch;
  let to = block.to;
  let w = block.w;
  for (let row = 0; row < block.h; row++, from += fromPitch, to += block.toPitch) {
    if (runs) {
      to = load<i32>(runs + 8 * row);
      fromPitch = w = load<i32>(runs + 8 * row, 4);
    }
    blendRow(operands, isMasked, isMirrored, table, style.amount + 8 * row, from, to, w);
  }
}

/** Blends the block in the style, through the colour map at `map`. */
export function paint(map: i32): void {
  const operands = style.operands;
  const table = operands === COLOR_ON_BITMAP || operands === COLOR_ON_SPRITE ? rowOf(map, style.color) : map;
  if (operands === COLOR_ON_BITMAP) blendBlock(COLOR_ON_BITMAP, false, false, table);
  else if (style.mask === NO_MASK) blendBlock(SPRITE_ON_BITMAP, false, false, table);
  else if (style.isMirrored || operands === SPRITE_ON_COLOR)
    blendBlock(operands, true, style.isMirrored !== 0, table);
  else if (operands === SPRITE_ON_BITMAP) blendBlock(SPRITE_ON_BITMAP, true, false, table);
  else blendBlock(COLOR_ON_SPRITE, true, false, table);
}

// A small sprite takes less time to blend than a block and a style take to hand over. These need neither.

export function trans(map: i32, from: i32, fromPitch: i32, to: i32, toPitch: i32, w: i32, h: i32): void {
  for (; h > 0; h--, from += fromPitch, to += toPitch)
    blendRow(SPRITE_ON_BITMAP, false, false, map, 0, from, to, w);
}

export function lit(
  map: i32,
  level: i32,
  from: i32,
  fromPitch: i32,
  to: i32,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  const row = rowOf(map, level);
  for (; h > 0; h--, from += fromPitch, to += toPitch)
    blendRow(COLOR_ON_SPRITE, true, false, row, 0, from, to, w);
}
