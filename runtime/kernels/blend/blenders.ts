// The stock blenders, on four pixels at once.

import {
  ADD,
  ALPHA,
  BLACK,
  BURN,
  DIFFERENCE,
  DISSOLVE,
  DODGE,
  MULTIPLY,
  SCREEN,
  TRANS,
  WRITE_ALPHA,
} from '../../blend/codes';
import { channel, fromRgb, packChannels, toRgb } from '../pixels/formats';
import { blendHsv } from './hsv';
import { doubled, mix, mixByAlpha, product } from './mix';

// @inline
function addChannel(base: v128, added: v128, amount: v128, shift: i32, limit: v128): v128 {
  const share = i32x4.shr_s(i32x4.mul(channel(added, shift), amount), 8);
  return i32x4.min_s(i32x4.add(channel(base, shift), share), limit);
}

/** Pixels for one RGB colour plus a share of another, for any amount and with levels held to `limit`. */
// @inline
function addShare(depth: i32, base: v128, added: v128, amount: v128, limit: i32): v128 {
  const most = i32x4.splat(limit);
  return packChannels(
    depth,
    addChannel(base, added, amount, 16, most),
    addChannel(base, added, amount, 8, most),
    addChannel(base, added, amount, 0, most),
  );
}

/** ADD in a fraction of the steps, for an amount that is in each of the bytes of `amounts`. */
// @inline
export function addBytes(depth: i32, x: v128, y: v128, amounts: v128): v128 {
  return fromRgb(depth, i8x16.add_sat_u(toRgb(depth, y), product(toRgb(depth, x), amounts)));
}

/** The RGB colour that BURN, DIFFERENCE, MULTIPLY, SCREEN or INVERT mixes in. */
// @inline
function effect(blender: i32, x: v128, y: v128): v128 {
  if (blender === MULTIPLY) return product(x, y);
  if (blender === SCREEN) return v128.not(product(v128.not(x), v128.not(y)));
  if (blender === BURN) return i8x16.sub_sat_u(x, y);
  return blender === DIFFERENCE ? v128.or(i8x16.sub_sat_u(x, y), i8x16.sub_sat_u(y, x)) : v128.not(x);
}

/** The state of the dissolve blender's own random numbers. */
let seed = 0;

// @inline
function roll(isWanted: i32): i32 {
  seed = select((seed + 1) * 1103515245 + 12345, seed, isWanted);
  return seed;
}

/** A number is used up for each pixel that is drawn, except at the full amount. */
// @inline
function dissolve(x: v128, y: v128, amount: v128, skipped: v128, count: i32): v128 {
  const isFull = i32x4.eq(amount, i32x4.splat(255));
  const wanted = ~i32x4.bitmask(v128.or(isFull, skipped)) & ((1 << min(count, 4)) - 1);
  let rolls = i32x4.splat(roll(wanted & 1));
  rolls = i32x4.replace_lane(rolls, 1, roll(wanted & 2));
  rolls = i32x4.replace_lane(rolls, 2, roll(wanted & 4));
  rolls = i32x4.replace_lane(rolls, 3, roll(wanted & 8));
  return v128.bitselect(x, y, v128.or(isFull, i32x4.lt_s(channel(rolls, 16), amount)));
}

/**
 * Blends pixels x and y of one depth, though ALPHA's x is RGBA. `weight` is `weightOf(amount)`, worked
 * out before the caller's loop. Only the first `count` lanes are drawn, and not those that are `skipped`.
 */
// @inline
export function blend(
  blender: i32,
  depth: i32,
  x: v128,
  y: v128,
  amount: v128,
  weight: v128,
  skipped: v128,
  count: i32,
): v128 {
  if (blender === TRANS) return mix(depth, x, y, weight);
  if (blender === ALPHA) return mixByAlpha(depth, x, y);
  if (blender === DISSOLVE) return dissolve(x, y, amount, skipped, count);
  const xRgb = toRgb(depth, x);
  const yRgb = toRgb(depth, y);
  if (blender <= SCREEN) {
    const color =
      blender === DODGE
        ? addShare(depth, xRgb, yRgb, amount, i32.MAX_VALUE)
        : fromRgb(depth, effect(blender, xRgb, yRgb));
    return mix(depth, depth <= 16 ? doubled(color) : color, y, weight);
  }
  if (blender === ADD) return addShare(depth, yRgb, xRgb, amount, 255);
  if (blender === WRITE_ALPHA) return v128.or(fromRgb(24, y), i32x4.shl(x, 24));
  return blender === BLACK ? i32x4.splat(0) : blendHsv(blender, depth, xRgb, yRgb, amount);
}
