// Stretching. Pixel `i` of `d` shows source pixel floor(i * s / d) of `s`. That is the same for every
// row, so it is worked out once, as a plan: each vector of the result is put together from a few
// windows of 16 source bytes, each with a swizzle that picks out its pixels.

import { counting, inLanes, maskColor, pixelSize, storeFour, storePixel } from './pixels/lanes';
import { transparent } from './pixels/rows';

/** A window of the plan: its swizzle, and then where it starts in the source's row. */
const WINDOW_BYTES = 20;

// @inline
function pixelsPerVector(size: i32): i32 {
  return size === 3 ? 4 : 16 >> (size >> 1);
}

/** The most bytes that the plan for a row of `w` pixels takes. */
export function planBytes(w: i32): i32 {
  return (w + 16) * WINDOW_BYTES;
}

/** Plans `w` pixels from pixel `first`, and gives the number of windows that each vector has. */
function makePlan(plan: i32, size: i32, sw: i32, dw: i32, first: i32, w: i32): i32 {
  const perVector = pixelsPerVector(size);
  const stride = sw / dw;
  const extra = sw - stride * dw;
  let perWindow = perVector;
  while ((<i64>(perWindow - 1) * (stride + (extra ? 1 : 0)) + 1) * size > 16) perWindow >>= 1;

  let column = 0;
  let start = 0;
  let remainder = <u32>((<i64>first * sw) % dw);
  let window = plan - WINDOW_BYTES;
  for (let x = 0; x < w || x & (perVector - 1); x++) {
    if ((x & (perWindow - 1)) === 0) {
      window += WINDOW_BYTES;
      start = column;
      v128.store(window, i8x16.splat(-1));
      store<i32>(window, x < w ? start * size : 0, 16);
    }
    storePixel(
      size,
      window + (x & (perVector - 1)) * size,
      (column - start) * size * 0x01010101 + 0x03020100,
    );
    remainder += extra;
    const carries = remainder >= <u32>dw;
    column += stride + (carries ? 1 : 0);
    remainder -= carries ? dw : 0;
  }
  return perVector / perWindow;
}

// @inline
function pickFrom(row: i32, window: i32): v128 {
  return i8x16.swizzle(v128.load(row + load<i32>(window, 16)), v128.load(window));
}

// @inline
function stretchRow(
  size: i32,
  isMasked: bool,
  mask: v128,
  plan: i32,
  windows: i32,
  from: i32,
  to: i32,
  w: i32,
): void {
  const stored = size === 3 ? 3 : 4;
  for (let left = w * size; left > 0; left -= 4 * stored, to += 4 * stored) {
    let pixels = pickFrom(from, plan);
    plan += WINDOW_BYTES;
    for (let more = windows - 1; more > 0; more--, plan += WINDOW_BYTES)
      pixels = v128.or(pixels, pickFrom(from, plan));
    if (isMasked) pixels = v128.bitselect(v128.load(to), pixels, transparent(size, pixels, mask));
    if (left >= 4 * stored) storeFour(stored, to, pixels);
    else
      storeFour(
        stored,
        to,
        v128.bitselect(v128.load(to), pixels, i8x16.ge_s(counting(), i8x16.splat(<i8>left))),
      );
  }
}

/**
 * Draws `w` by `h` pixels, from (firstX, firstY), of `sw` by `sh` stretched to `dw` by `dh`. `from` is the
 * source pixel that the first of them shows, and `plan` has room for `planBytes(w)`.
 */
export function stretch(
  plan: i32,
  depth: i32,
  isMasked: bool,
  sw: i32,
  sh: i32,
  dw: i32,
  dh: i32,
  firstX: i32,
  firstY: i32,
  from: i32,
  fromPitch: i32,
  to: i32,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  const size = pixelSize(depth);
  const mask = inLanes(size, maskColor(depth));
  const windows = makePlan(plan, size, sw, dw, firstX, w);
  const stride = (sh / dh) * fromPitch;
  const extra = sh % dh;
  let remainder = <u32>((<i64>firstY * sh) % dh);
  for (; h > 0; h--, to += toPitch) {
    if (isMasked || size === 3) stretchRow(size, isMasked, mask, plan, windows, from, to, w);
    else if (windows === 1) stretchRow(1, false, mask, plan, 1, from, to, w * size);
    else stretchRow(1, false, mask, plan, windows, from, to, w * size);
    from += stride;
    remainder += extra;
    if (remainder >= <u32>dh) {
      remainder -= dh;
      from += fromPitch;
    }
  }
}
