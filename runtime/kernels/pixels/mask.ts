// Copying rows of pixels without their transparent ones, a vector at a time.

import { NARROW_24, maskColor, counting, held, inLanes, leadingBytes, storeFour, widening } from './lanes';

/** The bytes of whole pixels that a vector is used for. */
// @inline
export function vectorBytes(size: i32): i32 {
  return size === 3 ? 12 : 16;
}

// @inline
function storeVector(size: i32, to: usize, pixels: v128): void {
  storeFour(vectorBytes(size) >> 2, to, pixels);
}

/** Sets every byte of the packed pixels that have the colour `mask`, which is `inLanes`. */
// @inline
export function transparent(size: i32, pixels: v128, mask: v128): v128 {
  if (size === 1) return i8x16.eq(pixels, i8x16.splat(0));
  if (size === 2) return i16x8.eq(pixels, mask);
  if (size === 4) return i32x4.eq(pixels, mask);
  return i8x16.swizzle(i32x4.eq(i8x16.swizzle(pixels, WIDEN_24), mask), NARROW_24);
}

const WIDEN_24 = held(widening(3));
const REVERSE_24 = held(i8x16(9, 10, 11, 6, 7, 8, 3, 4, 5, 0, 1, 2, -1, -1, -1, -1));
const COUNTING = held(counting());

/** A mirrored row is read backward from its last vector, and each vector is put in this order. */
// @inline
function reversal(size: i32): v128 {
  return size === 3 ? REVERSE_24 : v128.xor(COUNTING, i8x16.splat(<i8>(16 - size)));
}

/** Draws two vectors. All is loaded first, since a load that follows a store must wait for its address. */
// @inline
function overlayPair(size: i32, isMirrored: bool, order: v128, mask: v128, from: usize, to: usize): void {
  const step = vectorBytes(size);
  let first = v128.load(from);
  let second = isMirrored ? v128.load(from - step) : size === 3 ? v128.load(from, 12) : v128.load(from, 16);
  if (isMirrored) {
    first = i8x16.swizzle(first, order);
    second = i8x16.swizzle(second, order);
  }
  first = v128.bitselect(v128.load(to), first, transparent(size, first, mask));
  second = v128.bitselect(
    size === 3 ? v128.load(to, 12) : v128.load(to, 16),
    second,
    transparent(size, second, mask),
  );
  if (size === 3) storeVector(size, to + 12, second);
  else v128.store(to, second, 16);
  storeVector(size, to, first);
}

/** Goes down the rows in strips: of any number of fours of vectors, of a pair, and then of single ones. */
// @inline
function maskStrips(
  size: i32,
  isMirrored: bool,
  color: i32,
  source: i32,
  fromPitch: i32,
  dest: i32,
  toPitch: i32,
  w: i32,
  rows: i32,
): void {
  const step = vectorBytes(size);
  const bytes = w * size;
  const mask = inLanes(size, color);
  const order = reversal(size);
  const direction = isMirrored ? -1 : 1;
  const first = isMirrored ? source + bytes - step : source;

  let done = bytes - <i32>(<u32>bytes % <u32>(4 * step));
  for (let h = done ? rows : 0, from = first, to = dest; h > 0; h--, from += fromPitch, to += toPitch) {
    let at = 0;
    do {
      overlayPair(size, isMirrored, order, mask, from + direction * at, to + at);
      at += 2 * step;
      overlayPair(size, isMirrored, order, mask, from + direction * at, to + at);
      at += 2 * step;
    } while (at < done);
  }
  if (bytes - done >= 2 * step) {
    let from = first + direction * done;
    for (let h = rows, to = dest + done; h > 0; h--, from += fromPitch, to += toPitch) {
      overlayPair(size, isMirrored, order, mask, from, to);
    }
    done += 2 * step;
  }
  for (; done < bytes; done += step) {
    const inRow = leadingBytes(min(bytes - done, 16));
    let from = first + direction * done;
    for (let h = rows, to = dest + done; h > 0; h--, from += fromPitch, to += toPitch) {
      const pixels = isMirrored ? i8x16.swizzle(v128.load(from), order) : v128.load(from);
      const drawn = v128.andnot(inRow, transparent(size, pixels, mask));
      storeVector(size, to, v128.bitselect(pixels, v128.load(to), drawn));
    }
  }
}

// @inline
export function maskRows(
  depth: i32,
  isMirrored: bool,
  from: i32,
  fromPitch: i32,
  to: i32,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  if (depth === 8) maskStrips(1, isMirrored, maskColor(8), from, fromPitch, to, toPitch, w, h);
  else if (depth === 32) maskStrips(4, isMirrored, maskColor(32), from, fromPitch, to, toPitch, w, h);
  else if (depth === 24) maskStrips(3, isMirrored, maskColor(24), from, fromPitch, to, toPitch, w, h);
  else maskStrips(2, isMirrored, maskColor(depth), from, fromPitch, to, toPitch, w, h);
}
