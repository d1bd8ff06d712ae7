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
import { amountsFrom, style } from './blend/style';
import { mixWide, mixWideByAlpha } from './blend/wide';
import { block } from './pixels/block';
import {
  highHalves,
  inLanes,
  leadingBytes,
  loadPixel,
  lowHalves,
  narrowing,
  pixelSize,
  storeFour,
  storePixel,
  widening,
} from './pixels/lanes';

/** TRANS and ADD, where the amount allows their quicker forms. */
const QUICK_TRANS = BLACK + 1;
const QUICK_ADD = BLACK + 2;

// How a copy of the loop holds pixels. The first two spread four over the lanes, for 15 or 16 bits and
// for 24 or 32. The others use a vector of one depth just as it is in memory, so they cannot mirror.
const HICOLOR = 0;
const TRUECOLOR = 1;
const PACKED_16 = 2;
const PACKED_32 = 3;

// @inline
function blendRows(blender: i32, operands: i32, layout: i32): void {
  const isPacked = layout >= PACKED_16;
  const isWide = layout === PACKED_16;
  // Written as choices between constants, so that the compiler drops the code for other depths.
  const depth = layout === HICOLOR ? (style.depth === 16 ? 16 : 15) : isWide ? 16 : 24;
  const size = layout === TRUECOLOR ? (style.depth === 32 ? 4 : 3) : layout === PACKED_32 ? 4 : 2;
  const fromSize = !isPacked ? style.fromSize : blender === ALPHA ? 4 : size;
  const count = isWide ? 8 : 4;
  const runs = block.runs;
  let from = block.from;
  let fromPitch = block.fromPitch;
  let to = block.to;
  let w = block.w;
  let step = count * size;
  // A load stalls if it overlaps the last store, so the spare part of a vector lies ahead of its pixels.
  let behind = 0;
  let widen = widening(size);
  let narrow = narrowing(size);
  let widenSprite = widening(fromSize);
  if (layout === HICOLOR && fromSize === 1) widenSprite = doubled(widenSprite);
  // It is the bitmap that is walked backward, so that the dissolve blender meets pixels in Allegro's order.
  if (!isPacked && style.isMirrored) {
    behind = 16 - step;
    widen = i8x16.add_sat_u(v128.shuffle<u32>(widen, widen, 3, 2, 1, 0), i8x16.splat(<i8>behind));
    narrow = v128.xor(narrow, i8x16.splat(12));
    to += (w - 4) * size;
    step = -step;
  }
  const colors = inLanes(size, style.color);
  const masks = inLanes(fromSize, style.mask);
  let amounts = i32x4.splat(blender === QUICK_ADD ? style.amount * 0x010101 : style.amount);
  let weight = weightOf(depth, amounts);
  if (blender === QUICK_TRANS) weight = isWide ? doubled(weight) : i32x4.splat((style.amount + 1) * 0x010101);
  const otherWeight = isWide ? i16x8.shl(weight, 6) : i8x16.neg(weight);

  for (let row = 0; row < block.h; row++, from += fromPitch, to += block.toPitch) {
    if (runs) {
      to = load<i32>(runs + 8 * row);
      w = load<i32>(runs + 8 * row, 4);
      fromPitch = w * fromSize;
    }
    for (let left = w, read = from, at = to; ; left -= count, read += count * fromSize, at += step) {
      const under = isPacked ? v128.load(at) : i8x16.swizzle(v128.load(at - behind), widen);
      let x = colors;
      let y = under;
      let skipped = i32x4.splat(0);
      if (operands !== COLOR_ON_BITMAP) {
        const sprite = isPacked ? v128.load(read) : i8x16.swizzle(v128.load(read), widenSprite);
        skipped = isWide && fromSize === 2 ? i16x8.eq(sprite, masks) : i32x4.eq(sprite, masks);
        if (operands === COLOR_ON_SPRITE) y = sprite;
        else x = sprite;
      }
      if (operands === SPRITE_ON_COLOR) {
        y = colors;
        amounts = amountsFrom(style.amount + 8 * row, w - left);
        weight = weightOf(depth, amounts);
      }

      let pixels: v128;
      if (isWide && blender === ALPHA) {
        // The mask colour has no alpha, so it leaves these pixels as they are by itself.
        const more = v128.load(read, 16);
        pixels = mixWideByAlpha(highHalves(x, more), lowHalves(x, more), y);
      } else {
        if (blender === QUICK_TRANS)
          pixels = isWide ? mixWide(x, y, weight, otherWeight) : mixBytes(x, weight, false, y, otherWeight);
        else if (blender === QUICK_ADD) pixels = addBytes(depth, x, y, amounts);
        else pixels = blend(blender, depth, x, y, amounts, weight, skipped, left);
        if (operands !== COLOR_ON_BITMAP) pixels = v128.bitselect(under, pixels, skipped);
      }

      if (left <= count) {
        pixels = v128.bitselect(pixels, under, leadingBytes((left * 16) / count));
        storeFour(isPacked ? 4 : size, at, isPacked ? pixels : i8x16.swizzle(pixels, narrow));
        break;
      }
      storeFour(isPacked ? 4 : size, at, isPacked ? pixels : i8x16.swizzle(pixels, narrow));
    }
  }
}

// @inline
function quickTransRows(layout: i32): void {
  if (style.operands === SPRITE_ON_BITMAP) blendRows(QUICK_TRANS, SPRITE_ON_BITMAP, layout);
  else if (style.operands === COLOR_ON_SPRITE) blendRows(QUICK_TRANS, COLOR_ON_SPRITE, layout);
  else blendRows(QUICK_TRANS, COLOR_ON_BITMAP, layout);
}

/** A blender, or its quicker form if the style allows it. */
// @inline
function quickest(blender: i32): i32 {
  const amount = <u32>style.amount;
  if (style.operands === SPRITE_ON_COLOR || amount > 255) return blender;
  if (blender === ADD) return QUICK_ADD;
  // The weights of RGB are bytes only between the two ends.
  return blender === TRANS && (style.depth <= 16 || amount - 1 < 254) ? QUICK_TRANS : blender;
}

function spreadRows(blender: i32): void {
  const operands = style.operands;
  if (style.depth <= 16) {
    if (blender === TRANS || blender === QUICK_TRANS) blendRows(TRANS, operands, HICOLOR);
    else if (blender === QUICK_ADD) blendRows(QUICK_ADD, operands, HICOLOR);
    else blendRows(blender, operands, HICOLOR);
  } else if (blender === TRANS) blendRows(TRANS, operands, TRUECOLOR);
  else if (blender === QUICK_TRANS) blendRows(QUICK_TRANS, operands, TRUECOLOR);
  else if (blender === QUICK_ADD) blendRows(QUICK_ADD, operands, TRUECOLOR);
  else blendRows(blender, operands, TRUECOLOR);
}

/** Blends the block in the style. */
export function paint(stockBlender: i32): void {
  const blender = quickest(stockBlender);
  const depth = style.isMirrored ? 0 : style.depth;
  if (blender === QUICK_TRANS && (style.operands === COLOR_ON_BITMAP || 8 * style.fromSize === depth)) {
    if (depth === 32) return quickTransRows(PACKED_32);
    if (depth === 16) return quickTransRows(PACKED_16);
  } else if (blender === ALPHA && style.operands === SPRITE_ON_BITMAP && style.fromSize === 4) {
    if (depth === 32) return blendRows(ALPHA, SPRITE_ON_BITMAP, PACKED_32);
    if (depth === 16) return blendRows(ALPHA, SPRITE_ON_BITMAP, PACKED_16);
  }
  spreadRows(blender);
}

/** Blends a colour into one pixel. */
export function pixel(blender: i32, depth: i32, color: i32, amount: i32, at: i32): void {
  const size = pixelSize(depth);
  const x = inLanes(size, color);
  const y = inLanes(size, loadPixel(size, at));
  const amounts = i32x4.splat(amount);
  const blended = blend(blender, depth, x, y, amounts, weightOf(depth, amounts), i32x4.splat(0), 1);
  storePixel(size, at, i32x4.extract_lane(blended, 0));
}
