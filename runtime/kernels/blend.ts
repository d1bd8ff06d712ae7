// Truecolor blending. One loop serves every blender and depth. The commonest get copies of it in
// which their choices are constants.

import {
  ADD,
  ALPHA,
  BLACK,
  COLOR_ON_BITMAP,
  COLOR_ON_SPRITE,
  SPRITE_ON_BITMAP,
  SPRITE_ON_COLOR,
  TRANS,
} from '../blend/codes';
import { addBytes, blend } from './blend/blenders';
import { doubled, mixBytes, weightOf } from './blend/mix';
import { prepare, rampFrom, style } from './blend/style';
import { inLanes, loadPixel, narrowing, pixelSize, storeFour, storePixel, widening } from './pixels/lanes';

export { prepare };

/** TRANS and ADD, where the amount allows their quicker forms. */
const QUICK_TRANS = BLACK + 1;
const QUICK_ADD = BLACK + 2;

/** The depths that a copy of the loop serves: 15 and 16, 24 and 32, or just 32 onto 32 with no mirror. */
const HICOLOR = 0;
const TRUECOLOR = 1;
const PLAIN_32 = 2;

// @inline
function blendRows(
  blender: i32,
  operands: i32,
  depths: i32,
  from: i32,
  fromPitch: i32,
  to: i32,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  const isPlain = depths === PLAIN_32;
  // Written as choices between constants, so that the compiler drops the code for other depths.
  const format = depths === HICOLOR ? (style.depth === 16 ? 16 : 15) : 24;
  const size = isPlain ? 4 : depths === HICOLOR ? 2 : style.depth === 32 ? 4 : 3;
  const readStep = isPlain ? 16 : 4 * style.fromSize;
  let step = 4 * size;
  let widen = widening(size);
  let narrow = narrowing(size);
  let widenSprite = widening(style.fromSize);
  if (depths === HICOLOR && style.fromSize === 1) widenSprite = doubled(widenSprite);
  // It is the bitmap that is walked backward, so that the dissolve blender meets pixels in Allegro's order.
  if (!isPlain && style.isMirrored) {
    widen = v128.shuffle<u32>(widen, widen, 3, 2, 1, 0);
    narrow = v128.xor(narrow, i8x16.splat(12));
    to += (w - 4) * size;
    step = -step;
  }
  const colors = inLanes(size, style.color);
  const masks = inLanes(style.fromSize, style.mask);
  const pastEnd = i32x4.ge_s(i32x4(0, 1, 2, 3), i32x4.splat(w & 3));
  let amounts = i32x4.splat(blender === QUICK_ADD ? style.amount * 0x010101 : style.amount);
  let weight =
    blender === QUICK_TRANS ? i32x4.splat((style.amount + 1) * 0x010101) : weightOf(format, amounts);
  const otherWeight = i8x16.neg(weight);
  let ramp = rampFrom(0);

  for (; h > 0; h--, from += fromPitch, to += toPitch) {
    for (let left = w, read = from, at = to; ; left -= 4, read += readStep, at += step) {
      const under = isPlain ? v128.load(at) : i8x16.swizzle(v128.load(at), widen);
      let x = colors;
      let y = under;
      let skipped = i32x4.splat(0);
      if (operands !== COLOR_ON_BITMAP) {
        const sprite = isPlain ? v128.load(read) : i8x16.swizzle(v128.load(read), widenSprite);
        skipped = i32x4.eq(sprite, masks);
        if (operands === COLOR_ON_SPRITE) y = sprite;
        else x = sprite;
      }
      if (operands === SPRITE_ON_COLOR) {
        y = colors;
        amounts = i32x4.shr_s(ramp, 16);
        weight = weightOf(format, amounts);
        ramp = i32x4.add(ramp, i32x4.splat(4 * style.slope));
      }
      let pixels: v128;
      if (blender === QUICK_TRANS) pixels = mixBytes(x, weight, false, y, otherWeight);
      else if (blender === QUICK_ADD) pixels = addBytes(format, x, y, amounts);
      else
        pixels = blend(
          blender,
          format,
          x,
          y,
          amounts,
          weight,
          left < 4 ? v128.or(skipped, pastEnd) : skipped,
        );
      if (operands !== COLOR_ON_BITMAP) pixels = v128.bitselect(under, pixels, skipped);
      if (left > 4) {
        storeFour(size, at, isPlain ? pixels : i8x16.swizzle(pixels, narrow));
        continue;
      }
      if (left < 4) pixels = v128.bitselect(under, pixels, pastEnd);
      storeFour(size, at, isPlain ? pixels : i8x16.swizzle(pixels, narrow));
      break;
    }
  }
}

// @inline
function transRows(
  blender: i32,
  depths: i32,
  from: i32,
  fromPitch: i32,
  to: i32,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  if (style.operands === SPRITE_ON_BITMAP)
    blendRows(blender, SPRITE_ON_BITMAP, depths, from, fromPitch, to, toPitch, w, h);
  else if (style.operands === COLOR_ON_SPRITE)
    blendRows(blender, COLOR_ON_SPRITE, depths, from, fromPitch, to, toPitch, w, h);
  else blendRows(blender, COLOR_ON_BITMAP, depths, from, fromPitch, to, toPitch, w, h);
}

/** Blends a block in the style that was prepared. */
export function rows(from: i32, fromPitch: i32, to: i32, toPitch: i32, w: i32, h: i32): void {
  const isEven = style.operands !== SPRITE_ON_COLOR;
  const isQuickAdd = style.blender === ADD && isEven && <u32>style.amount < 256;
  const isRgba = style.blender === ALPHA && style.operands === SPRITE_ON_BITMAP;
  if (style.depth <= 16) {
    if (style.blender === TRANS && isEven) transRows(TRANS, HICOLOR, from, fromPitch, to, toPitch, w, h);
    else if (isRgba) blendRows(ALPHA, SPRITE_ON_BITMAP, HICOLOR, from, fromPitch, to, toPitch, w, h);
    else if (isQuickAdd) blendRows(QUICK_ADD, style.operands, HICOLOR, from, fromPitch, to, toPitch, w, h);
    else blendRows(style.blender, style.operands, HICOLOR, from, fromPitch, to, toPitch, w, h);
    return;
  }
  const isPlain = style.depth === 32 && style.fromSize === 4 && !style.isMirrored;
  const isQuickTrans = style.blender === TRANS && isEven && <u32>(style.amount - 1) < 254;
  if (isPlain && isQuickTrans) transRows(QUICK_TRANS, PLAIN_32, from, fromPitch, to, toPitch, w, h);
  else if (isPlain && isRgba)
    blendRows(ALPHA, SPRITE_ON_BITMAP, PLAIN_32, from, fromPitch, to, toPitch, w, h);
  else if (isQuickTrans)
    blendRows(QUICK_TRANS, style.operands, TRUECOLOR, from, fromPitch, to, toPitch, w, h);
  else if (isQuickAdd) blendRows(QUICK_ADD, style.operands, TRUECOLOR, from, fromPitch, to, toPitch, w, h);
  else blendRows(style.blender, style.operands, TRUECOLOR, from, fromPitch, to, toPitch, w, h);
}

/** Blends a colour into one pixel. */
export function pixel(blender: i32, depth: i32, color: i32, amount: i32, at: i32): void {
  const size = pixelSize(depth);
  const x = inLanes(size, color);
  const y = inLanes(size, loadPixel(size, at));
  const amounts = i32x4.splat(amount);
  const blended = blend(blender, depth, x, y, amounts, weightOf(depth, amounts), i32x4(0, -1, -1, -1));
  storePixel(size, at, i32x4.extract_lane(blended, 0));
}

/** Blends the prepared colour into `count` runs, each a pair of an address and a length. */
export function runs(list: i32, count: i32): void {
  for (; count > 0; count--, list += 8) {
    const at = load<i32>(list);
    const length = load<i32>(list, 4);
    if (length === 1) pixel(style.blender, style.depth, style.color, style.amount, at);
    else if (length > 1) rows(0, 0, at, 0, length, 1);
  }
}
