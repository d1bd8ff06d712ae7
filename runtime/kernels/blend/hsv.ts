// The blenders that work on hue, saturation and value. Each rounding of single precision counts.

import { COLOR, HUE, LUMINANCE, SATURATION } from '../../blend/codes';
import { channel, packChannels } from '../pixels/formats';

// @inline
function largest(rgb: v128): v128 {
  return i32x4.max_s(channel(rgb, 16), i32x4.max_s(channel(rgb, 8), channel(rgb, 0)));
}

// @inline
function chroma(rgb: v128): v128 {
  return i32x4.sub(
    largest(rgb),
    i32x4.min_s(channel(rgb, 16), i32x4.min_s(channel(rgb, 8), channel(rgb, 0))),
  );
}

/** A quotient of whole numbers, which is 0 for 0 / 0. */
// @inline
function ratio(a: v128, b: v128): v128 {
  return f32x4.div(f32x4.convert_i32x4_s(a), f32x4.convert_i32x4_s(i32x4.max_s(b, i32x4.splat(1))));
}

// @inline
function aboveZero(angle: v128, turn: f32): v128 {
  return f32x4.add(angle, v128.and(f32x4.lt(angle, f32x4.splat(0)), f32x4.splat(turn)));
}

/** In degrees, measured from the strongest channel. A grey's is 0. */
function hueOf(rgb: v128): v128 {
  const r = channel(rgb, 16);
  const g = channel(rgb, 8);
  const b = channel(rgb, 0);
  const isBlue = i32x4.gt_s(b, i32x4.max_s(r, g));
  const isRed = i32x4.gt_s(r, g);
  const lean = v128.bitselect(
    i32x4.sub(r, g),
    v128.bitselect(i32x4.sub(g, b), i32x4.sub(b, r), isRed),
    isBlue,
  );
  const centre = v128.bitselect(f32x4.splat(240), v128.andnot(f32x4.splat(120), isRed), isBlue);
  const spread = chroma(rgb);
  const hue = f32x4.add(centre, ratio(i32x4.mul(lean, i32x4.splat(60)), spread));
  return v128.andnot(aboveZero(hue, 360), i32x4.eq(spread, i32x4.splat(0)));
}

// @inline
function saturationOf(rgb: v128): v128 {
  return ratio(chroma(rgb), largest(rgb));
}

// @inline
function valueOf(rgb: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(largest(rgb)), f32x4.splat(<f32>1 / 255));
}

// @inline
function toward(x: v128, y: v128, amount: v128): v128 {
  return f32x4.add(f32x4.div(f32x4.mul(f32x4.sub(y, x), f32x4.convert_i32x4_s(amount)), f32x4.splat(255)), x);
}

/** Over the six sectors of hue a channel rises in the one given, stays high for two, falls, and stays low. */
// @inline
function levelIn(sector: v128, risesIn: i32, low: v128, high: v128, progress: v128): v128 {
  const shifted = i32x4.add(sector, i32x4.splat(6 - risesIn));
  const phase = i32x4.min_u(shifted, i32x4.sub(shifted, i32x4.splat(6)));
  let level = v128.bitselect(high, low, i32x4.lt_s(phase, i32x4.splat(3)));
  level = v128.bitselect(f32x4.add(low, progress), level, i32x4.eq(phase, i32x4.splat(0)));
  level = v128.bitselect(f32x4.sub(high, progress), level, i32x4.eq(phase, i32x4.splat(3)));
  return i32x4.trunc_sat_f32x4_s(level);
}

// @inline
function fromHsv(depth: i32, hue: v128, saturation: v128, value: v128): v128 {
  const turns = f32x4.trunc(f32x4.div(hue, f32x4.splat(360)));
  const degrees = f32x4.sub(hue, f32x4.mul(turns, f32x4.splat(360)));
  const sixths = aboveZero(f32x4.div(degrees, f32x4.splat(60)), 6);
  const whole = f32x4.trunc(sixths);
  const brightness = f32x4.mul(value, f32x4.splat(255));
  const range = f32x4.mul(brightness, saturation);
  const progress = f32x4.mul(range, f32x4.sub(sixths, whole));
  const high = f32x4.add(brightness, f32x4.splat(0.5));
  const low = f32x4.sub(high, range);
  const count = i32x4.trunc_sat_f32x4_s(whole);
  const sector = v128.andnot(count, i32x4.eq(count, i32x4.splat(6)));
  return packChannels(
    depth,
    levelIn(sector, 4, low, high, progress),
    levelIn(sector, 0, low, high, progress),
    levelIn(sector, 2, low, high, progress),
  );
}

/** RGB colours x, with what `blender` names moved toward that of y, as pixels of `depth`. */
export function blendHsv(blender: i32, depth: i32, x: v128, y: v128, amount: v128): v128 {
  let hue = hueOf(x);
  let saturation = saturationOf(x);
  let value = valueOf(x);
  if (blender === HUE || blender === COLOR) hue = toward(hue, hueOf(y), amount);
  if (blender === SATURATION || blender === COLOR) saturation = toward(saturation, saturationOf(y), amount);
  if (blender === LUMINANCE) value = toward(value, valueOf(y), amount);
  return fromHsv(depth, hue, saturation, value);
}
