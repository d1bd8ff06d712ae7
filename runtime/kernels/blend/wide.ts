// `mix` for eight packed 16-bit pixels at once, which takes a weight from 0 to 32.

import { constant } from '../pixels/lanes';

const RED = constant(0xf800f800);
const GREEN = constant(0x07e007e0);
const BLUE = constant(0x001f001f);
/** Where green is before it is shifted to its place, and where a change to it is kept. */
const TOP_SIX = constant(0xfc00fc00);
const ABOVE_BLUE = constant(0xffe0ffe0);
const ONE = constant(0x00010001);

// @inline
function mixLevels(red: v128, green: v128, blue: v128, y: v128, weight: v128, redWeight: v128): v128 {
  const redChange = v128.and(i16x8.mul(i16x8.sub(red, i16x8.shr_u(y, 11)), redWeight), RED);
  const greenChange = v128.and(
    i16x8.mul(i16x8.shr_s(i16x8.sub(green, v128.and(y, GREEN)), 5), weight),
    ABOVE_BLUE,
  );
  const blueChange = i16x8.shr_s(i16x8.mul(i16x8.sub(blue, v128.and(y, BLUE)), weight), 5);
  return i16x8.add(i16x8.add(i16x8.add(y, redChange), greenChange), blueChange);
}

/** `redWeight` is 64 times `weight`. */
// @inline
export function mixWide(x: v128, y: v128, weight: v128, redWeight: v128): v128 {
  return mixLevels(i16x8.shr_u(x, 11), v128.and(x, GREEN), v128.and(x, BLUE), y, weight, redWeight);
}

/** Mixes in RGBA pixels, which are given as their two halves, each by its own alpha. */
// @inline
export function mixWideByAlpha(alphaRed: v128, greenBlue: v128, y: v128): v128 {
  const weight = i16x8.shr_u(i16x8.add(i16x8.shr_u(alphaRed, 8), ONE), 3);
  const red = v128.and(i16x8.shr_u(alphaRed, 3), BLUE);
  const green = i16x8.shr_u(v128.and(greenBlue, TOP_SIX), 5);
  const blue = v128.and(i16x8.shr_u(greenBlue, 3), BLUE);
  return mixLevels(red, green, blue, y, weight, i16x8.shl(weight, 6));
}
