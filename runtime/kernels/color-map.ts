// Blending at 8 bits: x picks a row of a colour map, and y a column. Eight pixels go at a time.

import { COLOR_ON_BITMAP, COLOR_ON_SPRITE, NO_MASK, SPRITE_ON_BITMAP, SPRITE_ON_COLOR } from '../blend/codes';
import { prepare, rampFrom, style } from './blend/style';
import { counting } from './pixels/lanes';

export { prepare };

/** The two entries of a table that the halves of `cells` number. */
// @inline
function entryPair(table: u32, cells: u32): u32 {
  return <u32>load<u8>(table + (cells & 0xffff)) | ((<u32>load<u8>(table + (cells >> 16))) << 8);
}

// @inline
function entryFour(table: u32, cells: u64): u64 {
  return entryPair(table, <u32>cells) | (entryPair(table, <u32>(cells >> 32)) << 16);
}

// @inline
function lookUp(map: u32, x: v128, y: v128): v128 {
  const cells = i8x16.shuffle(y, x, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  return i64x2.splat(
    entryFour(map, i64x2.extract_lane(cells, 0)) | (entryFour(map, i64x2.extract_lane(cells, 1)) << 32),
  );
}

/** The whole parts of eight fixed-point amounts, as bytes. */
// @inline
function levels(first: v128, second: v128): v128 {
  const halves = v128.shuffle<u16>(first, second, 1, 3, 5, 7, 9, 11, 13, 15);
  return i8x16.shuffle(halves, halves, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

// @inline
function blendRows(
  operands: i32,
  isMirrored: bool,
  from: i32,
  fromPitch: i32,
  to: i32,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  const map = style.blender;
  const colors = i8x16.splat(<i8>style.color);
  const skipsZeros = i8x16.splat(style.mask === NO_MASK ? 0 : -1);
  const pastEnd = i8x16.ge_s(counting(), i8x16.splat(<i8>(w & 7)));
  const reversal = v128.xor(counting(), i8x16.splat(7));
  for (; h > 0; h--, from += fromPitch, to += toPitch) {
    for (let x = 0; x < w; x += 8) {
      const under = v128.load64_zero(to + x);
      let pixels: v128;
      if (operands === COLOR_ON_BITMAP) pixels = lookUp(map, colors, under);
      else {
        const sprite = isMirrored
          ? i8x16.swizzle(v128.load64_zero(from + w - 8 - x), reversal)
          : v128.load64_zero(from + x);
        if (operands === SPRITE_ON_BITMAP) pixels = lookUp(map, sprite, under);
        else
          pixels = lookUp(
            map,
            operands === COLOR_ON_SPRITE ? colors : levels(rampFrom(x), rampFrom(x + 4)),
            sprite,
          );
        pixels = v128.bitselect(under, pixels, v128.and(i8x16.eq(sprite, i8x16.splat(0)), skipsZeros));
      }
      if (x + 8 <= w) v128.store64_lane(to + x, pixels, 0);
      else v128.store64_lane(to + x, v128.bitselect(under, pixels, pastEnd), 0);
    }
  }
}

/** Blends a block in the style that was prepared. */
export function rows(from: i32, fromPitch: i32, to: i32, toPitch: i32, w: i32, h: i32): void {
  const operands = style.operands;
  if (style.isMirrored || operands === SPRITE_ON_COLOR)
    blendRows(operands, style.isMirrored, from, fromPitch, to, toPitch, w, h);
  else if (operands === SPRITE_ON_BITMAP)
    blendRows(SPRITE_ON_BITMAP, false, from, fromPitch, to, toPitch, w, h);
  else if (operands === COLOR_ON_SPRITE)
    blendRows(COLOR_ON_SPRITE, false, from, fromPitch, to, toPitch, w, h);
  else blendRows(COLOR_ON_BITMAP, false, from, fromPitch, to, toPitch, w, h);
}

/** Blends the prepared colour into `count` runs, each a pair of an address and a length. */
export function runs(list: i32, count: i32): void {
  const row = style.blender + ((style.color & 255) << 8);
  for (; count > 0; count--, list += 8) {
    const start = load<i32>(list);
    const length = load<i32>(list, 4);
    if (length >= 16) rows(0, 0, start, 0, length, 1);
    else for (let at = start; at < start + length; at++) store<u8>(at, load<u8>(row + load<u8>(at)));
  }
}
