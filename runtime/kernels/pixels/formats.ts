// Truecolor pixel formats, a pixel to a lane. "RGB" is the format of 24 bits.

import { constant } from './lanes';

const RGB = constant(0xffffff);
const BYTE = constant(0xff);
const TOP_OF_RED = constant(0xf80000);
const TOP_OF_BLUE = constant(0xf8);
const TOP_OF_HALVES = constant(0xf800f800);
const TOP_OF_GREEN_15 = constant(0xf800);
const TOP_OF_GREEN_16 = constant(0xfc00);

/** Multipliers that lift red to the top of a lane's upper half, and blue to the top of its lower half. */
const LIFT_15 = constant(0x2_0800);
const LIFT_16 = constant(0x1_0800);

/** Widens the level of `bits` bits at the top of each half lane, by repeating it below. */
// @inline
function repeated(levels: v128, bits: i32): v128 {
  return i16x8.add(levels, i16x8.shr_u(levels, bits));
}

// @inline
function fromHicolor(pixels: v128, lift: v128, topOfGreen: v128, greenBits: i32): v128 {
  const redBlue = repeated(v128.and(i16x8.mul(pixels, lift), TOP_OF_HALVES), 5);
  const green = repeated(v128.and(i16x8.shl(pixels, 11 - greenBits), topOfGreen), greenBits);
  return i8x16.shuffle(redBlue, green, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31);
}

// @inline
function toHicolor(rgb: v128, topOfGreen: v128, greenBits: i32): v128 {
  const red = i32x4.shr_u(v128.and(rgb, TOP_OF_RED), 14 - greenBits);
  const redGreen = i32x4.add(red, i32x4.shr_u(v128.and(rgb, topOfGreen), 11 - greenBits));
  return i32x4.add(redGreen, i32x4.shr_u(v128.and(rgb, TOP_OF_BLUE), 3));
}

/** Pixels of a depth as RGB. Those of 32 bits keep their alpha. */
// @inline
export function toRgb(depth: i32, pixels: v128): v128 {
  if (depth > 16) return pixels;
  if (depth === 16) return fromHicolor(pixels, LIFT_16, TOP_OF_GREEN_16, 6);
  return fromHicolor(pixels, LIFT_15, TOP_OF_GREEN_15, 5);
}

/** RGB as pixels of a depth, without any alpha. Hicolor ones are only in the lower half of their lanes. */
// @inline
export function fromRgb(depth: i32, rgb: v128): v128 {
  if (depth > 16) return v128.and(rgb, RGB);
  return depth === 16 ? toHicolor(rgb, TOP_OF_GREEN_16, 6) : toHicolor(rgb, TOP_OF_GREEN_15, 5);
}

/** The level at bit `shift` of RGB colours. */
// @inline
export function channel(rgb: v128, shift: i32): v128 {
  return v128.and(shift ? i32x4.shr_u(rgb, shift) : rgb, BYTE);
}

/** Pixels from levels. As with `makecol`, a level past 255 spills into the next channel. */
// @inline
export function packChannels(depth: i32, r: v128, g: v128, b: v128): v128 {
  if (depth > 16) return v128.or(v128.or(i32x4.shl(r, 16), i32x4.shl(g, 8)), b);
  const red = i32x4.shl(i32x4.shr_s(r, 3), depth - 5);
  return v128.or(v128.or(red, i32x4.shl(i32x4.shr_s(g, 18 - depth), 5)), i32x4.shr_s(b, 3));
}
