// Stretching. Pixel `i` of `d` shows source pixel floor(i * s / d) of `s`. That is the same for every
// row, so it is worked out once, as a plan: each vector of the result is put together from a few
// windows of 16 source bytes, each with a swizzle that picks out its pixels.

import { block } from './pixels/block';
import { copyLongRows } from './pixels/copy';
import { gather } from './pixels/gather';
import { inLanes, leadingBytes, loadFour, maskColor, pixelSize, storeFour, storePixel } from './pixels/lanes';
import { transparent, vectorBytes } from './pixels/mask';

/** A window of the plan: its swizzle, and then where it starts in the source's row. */
const WINDOW_BYTES = 20;

/** The most pixels of a row that one plan covers. At worst, each has a window to itself. */
const PLAN_PIXELS = 2048;
const PLAN = memory.data(PLAN_PIXELS * WINDOW_BYTES, 16);

/** The plan is kept, since sprites often come many at one size. This is what it was made for. */
let plannedFor = i32x4.splat(0);
let windowsPerVector = 0;

const MOST_WINDOWS = 4;

/** In place of that number: pixels are far apart, so each has a window and is fetched with no swizzle. */
const SCATTERED = 0;

/** The source pixel that pixel `index` shows, times `d`, plus what is left over. */
// @inline
function position(index: i32, s: i32): u64 {
  return <u64>index * s;
}

/** Plans `w` pixels from pixel `first`. */
function makePlan(size: i32, sw: u32, dw: u32, first: i32, w: i32): void {
  const perVector = vectorBytes(size) / size;
  const stride = sw / dw;
  const extra = sw - stride * dw;
  let perWindow = perVector;
  while ((<u64>(perWindow - 1) * (stride + (extra ? 1 : 0)) + 1) * size > 16) perWindow >>= 1;
  if (perWindow * MOST_WINDOWS < perVector) perWindow = 1;
  windowsPerVector = perWindow === 1 ? SCATTERED : perVector / perWindow;

  let column = <u32>(position(first, sw) / dw);
  let remainder = <u32>position(first, sw) - column * dw;
  const firstColumn = column;
  for (let x = 0, window = PLAN; x < w || x & (perVector - 1); window += WINDOW_BYTES) {
    v128.store(window, i8x16.splat(-1));
    store<i32>(window, (x < w ? column : firstColumn) * size, 16);
    for (const start = column, end = x + perWindow; x < end; x++) {
      const sourceBytes = (column - start) * size * 0x01010101 + 0x03020100;
      storePixel(size, window + (x & (perVector - 1)) * size, sourceBytes);
      remainder += extra;
      column += stride + (remainder >= dw ? 1 : 0);
      remainder = min(remainder, remainder - dw);
    }
  }
}

// @inline
function startOf(row: i32, plan: usize, window: i32): u32 {
  return row + load<i32>(plan + window * WINDOW_BYTES, 16);
}

// @inline
function pickFrom(row: i32, window: usize): v128 {
  return i8x16.swizzle(v128.load(startOf(row, window, 0)), v128.load(window));
}

// @inline
function pickVector(size: i32, row: i32, plan: usize, windows: i32): v128 {
  if (windows === SCATTERED)
    return gather(
      size,
      startOf(row, plan, 0),
      startOf(row, plan, 1),
      startOf(row, plan, 2),
      startOf(row, plan, 3),
    );
  let pixels = pickFrom(row, plan);
  if (windows > 1) pixels = v128.or(pixels, pickFrom(row, plan + WINDOW_BYTES));
  if (windows > 2) pixels = v128.or(pixels, pickFrom(row, plan + 2 * WINDOW_BYTES));
  if (windows > 2) pixels = v128.or(pixels, pickFrom(row, plan + 3 * WINDOW_BYTES));
  return pixels;
}

/** From this many bytes on, a row that repeats the last is quicker copied than picked again. */
const WORTH_COPYING = 96;

// The rows of the stretch that is being drawn: `sourceRows` become `destRows`, and some are hidden above.
let sourceRows: u32 = 0;
let destRows: u32 = 0;
let hiddenRows = 0;

/** Draws the planned `bytes` of each row. `size` matters only if masked, scattered or of 24 bits. */
// @inline
function stretchRows(size: i32, isMasked: bool, windows: i32, mask: v128, to: i32, bytes: i32): void {
  const stored = windows === SCATTERED ? size : vectorBytes(size) >> 2;
  const planStep = (windows === SCATTERED ? 4 : windows) * WINDOW_BYTES;
  const last = bytes - 1 - <i32>(<u32>(bytes - 1) % <u32>(4 * stored));
  const inRow = leadingBytes(bytes - last);
  const dh = destRows;
  const stride = sourceRows / dh;
  const extra = sourceRows - stride * dh;
  const firstRow = hiddenRows ? <u32>(position(hiddenRows, sourceRows) / dh) : 0;
  let remainder = <u32>position(hiddenRows, sourceRows) - firstRow * dh;
  const fromPitch = block.fromPitch;
  const toPitch = block.toPitch;
  let from = block.from + firstRow * fromPitch;
  for (let h = block.h, isRepeat = false; h > 0; h--, to += toPitch) {
    if (isRepeat) copyLongRows(to - toPitch, 0, to, 0, bytes, 1);
    else {
      let plan = PLAN;
      for (let at = to; at < to + last; at += 4 * stored, plan += planStep) {
        let pixels = pickVector(size, from, plan, windows);
        if (isMasked) pixels = v128.bitselect(loadFour(stored, at), pixels, transparent(size, pixels, mask));
        storeFour(stored, at, pixels);
      }
      const pixels = pickVector(size, from, plan, windows);
      const drawn = isMasked ? v128.andnot(inRow, transparent(size, pixels, mask)) : inRow;
      storeFour(stored, to + last, v128.bitselect(pixels, loadFour(stored, to + last), drawn));
    }
    remainder += extra;
    const advance = stride + (remainder >= dh ? 1 : 0);
    isRepeat = !isMasked && advance === 0 && bytes >= WORTH_COPYING;
    from += advance * fromPitch;
    remainder = min(remainder, remainder - dh);
  }
}

// @inline
function stretchByWindows(size: i32, isMasked: bool, mask: v128, to: i32, bytes: i32): void {
  if (windowsPerVector === 1) stretchRows(size, isMasked, 1, mask, to, bytes);
  else if (windowsPerVector === 2) stretchRows(size, isMasked, 2, mask, to, bytes);
  else stretchRows(size, isMasked, MOST_WINDOWS, mask, to, bytes);
}

/** Picks a copy of the loop in which the choices that matter most are constants. */
// @inline
function drawPlanned(size: i32, isMasked: bool, mask: v128, to: i32, bytes: i32): void {
  if (size === 3) stretchRows(3, isMasked, windowsPerVector, mask, to, bytes);
  else if (windowsPerVector === SCATTERED) {
    if (size === 1) stretchRows(1, isMasked, SCATTERED, mask, to, bytes);
    else if (size === 2) stretchRows(2, isMasked, SCATTERED, mask, to, bytes);
    else stretchRows(4, isMasked, SCATTERED, mask, to, bytes);
  } else if (!isMasked) stretchByWindows(1, false, mask, to, bytes);
  else if (size === 1) stretchByWindows(1, true, mask, to, bytes);
  else if (size === 2) stretchByWindows(2, true, mask, to, bytes);
  else stretchByWindows(4, true, mask, to, bytes);
}

/**
 * Stretches `sw` by `sh` pixels, from the top left of the block's source, to `dw` by `dh`. The block's
 * destination is the part of those from (firstX, firstY).
 */
export function stretch(
  depth: i32,
  isMasked: bool,
  sw: i32,
  sh: i32,
  dw: i32,
  dh: i32,
  firstX: i32,
  firstY: i32,
): void {
  const size = pixelSize(depth);
  sourceRows = sh;
  destRows = dh;
  hiddenRows = firstY;
  for (let x = 0; x < block.w; x += PLAN_PIXELS) {
    const count = min(block.w - x, PLAN_PIXELS);
    const wanted = i32x4(sw, dw, firstX + x, count | (size << 16));
    if (v128.any_true(v128.xor(wanted, plannedFor))) makePlan(size, sw, dw, firstX + x, count);
    plannedFor = wanted;
    drawPlanned(size, isMasked, inLanes(size, maskColor(depth)), block.to + x * size, count * size);
  }
}
