// Moving colours y toward colours x. Allegro mixes several channels in one machine word, and what
// leaks between them shows in the picture, so the same words are multiplied here.

import { fromRgb } from '../pixels/formats';
import { constant } from '../pixels/lanes';

const RED_BLUE = constant(0xff00ff);
const GREEN = constant(0xff00);
const RGB = constant(0xffffff);
const ONE = constant(1);
const ZERO = constant(0);

/** A hicolor pixel's red and blue from the lower half of its lane, and its green from the upper. */
const SPACED_15 = constant(0x3e07c1f);
const SPACED_16 = constant(0x7e0f81f);

/** As in Allegro, an RGBA pixel loses the middle bit of its red on the way to 15 bits. */
const KEPT_AT_15 = constant(0x6fff);

/** Swizzles. The last two put a pixel's green where its red is, once bytes are widened to 16 bits. */
const ALPHA_TO_RGB = i32x4.add(constant(0x80030303), i32x4(0, 0x040404, 0x080808, 0x0c0c0c));
const LOW_GREENS = v128.xor(constant(-1), i32x4(0, 255 - 1, 0, 255 - 5));
const HIGH_GREENS = v128.xor(constant(-1), i32x4(0, 255 - 9, 0, 255 - 13));

/** An amount from 0 to 255 as the weight that `mix` takes: up to 32 for hicolor, and otherwise 256. */
// @inline
export function weightOf(depth: i32, amount: v128): v128 {
  if (depth <= 16) return i32x4.shr_s(i32x4.add(amount, ONE), 3);
  return i32x4.sub(amount, i32x4.ne(amount, ZERO));
}

/** Copies hicolor pixels from the lower half of their lanes to the upper. */
// @inline
export function doubled(pixels: v128): v128 {
  return v128.shuffle<u16>(pixels, pixels, 0, 0, 2, 2, 4, 4, 6, 6);
}

// @inline
function mixFields(fields: v128, x: v128, y: v128, base: v128, weight: v128, bits: i32): v128 {
  const change = i32x4.mul(i32x4.sub(v128.and(x, fields), y), weight);
  return v128.and(i32x4.add(base, i32x4.shr_u(change, bits)), fields);
}

/** Mixes by any weight, even one out of range. A hicolor result is in the lower half of its lane. */
// @inline
export function mix(depth: i32, x: v128, y: v128, weight: v128): v128 {
  if (depth <= 16) {
    const fields = depth === 16 ? SPACED_16 : SPACED_15;
    const spaced = v128.and(y, fields);
    const mixed = mixFields(fields, x, spaced, spaced, weight, 5);
    return i32x4.add(mixed, i32x4.shr_u(mixed, 16));
  }
  // As in Allegro, y's green is left between red and blue, where it can round red up.
  const redBlue = mixFields(RED_BLUE, x, v128.and(y, RED_BLUE), y, weight, 8);
  const green = v128.and(y, GREEN);
  return v128.or(redBlue, mixFields(GREEN, x, green, green, weight, 8));
}

// @inline
function highBytes(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
}

/** The product of each pair of bytes, over 256. */
// @inline
export function product(a: v128, b: v128): v128 {
  return highBytes(i16x8.extmul_low_i8x16_u(a, b), i16x8.extmul_high_i8x16_u(a, b));
}

/** `mix` of RGB in half the steps, for weights that are bytes. If `isShort`, x's are one too low. */
// @inline
export function mixBytes(x: v128, xWeights: v128, isShort: bool, y: v128, yWeights: v128): v128 {
  let low = i8x16.swizzle(y, LOW_GREENS);
  let high = i8x16.swizzle(y, HIGH_GREENS);
  if (isShort) {
    low = i16x8.add(low, i16x8.extend_low_i8x16_u(x));
    high = i16x8.add(high, i16x8.extend_high_i8x16_u(x));
  }
  low = i16x8.add(low, i16x8.extmul_low_i8x16_u(x, xWeights));
  high = i16x8.add(high, i16x8.extmul_high_i8x16_u(x, xWeights));
  low = i16x8.add(low, i16x8.extmul_low_i8x16_u(y, yWeights));
  high = i16x8.add(high, i16x8.extmul_high_i8x16_u(y, yWeights));
  return highBytes(low, high);
}

/** Mixes RGBA pixels into y, each by its own alpha. */
// @inline
export function mixByAlpha(depth: i32, x: v128, y: v128): v128 {
  if (depth <= 16) {
    const source = depth === 16 ? fromRgb(16, x) : v128.and(fromRgb(15, x), KEPT_AT_15);
    return mix(depth, doubled(source), y, weightOf(depth, i32x4.shr_u(x, 24)));
  }
  const alpha = i8x16.swizzle(x, ALPHA_TO_RGB);
  // An alpha of zero has no weight at all, so there y is mixed with itself.
  const source = v128.bitselect(y, x, i32x4.eq(alpha, ZERO));
  return mixBytes(source, alpha, true, y, v128.xor(alpha, RGB));
}
