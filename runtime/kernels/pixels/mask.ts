// Copying rows of pixels without their transparent ones, a vector at a time.

import { NARROW_24, counting, held, inLanes, leadingBytes, storeFour, widening } from './lanes';

/** The bytes of whole pixels that a vector is used for. */
// @inline
export function vectorBytes(size: i32): i32 {
  return size === 3 ? 12 : 16;
}

// @inline
export function storeVector(size: i32, to: usize, pixels: v128): void {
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

/** The pixels for `at` bytes along a row. A mirrored row is read backward from its last vector. */
// @inline
function read(isMirrored: bool, order: v128, row: usize, at: i32): v128 {
  return isMirrored ? i8x16.swizzle(v128.load(row - at), order) : v128.load(row + at);
}

/** Draws two vectors. All is loaded first, since a load that comes after a store must wait for its address. */
// @inline
function overlayPair(size: i32, isMirrored: bool, order: v128, mask: v128, from: usize, to: usize): void {
  const step = vectorBytes(size);
  const first = read(isMirrored, order, from, 0);
  const second = size === 3 || isMirrored ? read(isMirrored, order, from, step) : v128.load(from, 16);
  const firstUnder = v128.load(to);
  const secondUnder = size === 3 ? v128.load(to, 12) : v128.load(to, 16);
  storeVector(size, to, v128.bitselect(firstUnder, first, transparent(size, first, mask)));
  const result = v128.bitselect(secondUnder, second, transparent(size, second, mask));
  if (size === 3) storeVector(size, to + 12, result);
  else v128.store(to, result, 16);
}

/** Copies the pixels of `size` bytes that are not `color`: in pairs of vectors, and then the odd columns. */
// @inline
export function maskRows(
  size: i32,
  isMirrored: bool,
  color: i32,
  from: usize,
  fromPitch: i32,
  to: usize,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  const step = vectorBytes(size);
  const bytes = w * size;
  const mask = inLanes(size, color);
  const order = size === 3 ? REVERSE_24 : v128.xor(COUNTING, i8x16.splat(<i8>(16 - size)));
  const direction = isMirrored ? -1 : 1;
  if (isMirrored) from += bytes - step;

  let done = bytes - <i32>(<u32>bytes % <u32>(4 * step));
  if (done) {
    for (let rows = h, source = from, dest = to; rows > 0; rows--, source += fromPitch, dest += toPitch) {
      let at = 0;
      do {
        overlayPair(size, isMirrored, order, mask, source + direction * at, dest + at);
        overlayPair(
          size,
          isMirrored,
          order,
          mask,
          source + direction * (at + 2 * step),
          dest + at + 2 * step,
        );
        at += 4 * step;
      } while (at < done);
    }
  }
  if (bytes - done >= 2 * step) {
    for (
      let rows = h, source = from + direction * done, dest = to + done;
      rows > 0;
      rows--, source += fromPitch, dest += toPitch
    ) {
      overlayPair(size, isMirrored, order, mask, source, dest);
    }
    done += 2 * step;
  }
  for (; done < bytes; done += step) {
    const inRow = leadingBytes(min(bytes - done, 16));
    for (
      let rows = h, source = from + direction * done, dest = to + done;
      rows > 0;
      rows--, source += fromPitch, dest += toPitch
    ) {
      const pixels = read(isMirrored, order, source, 0);
      storeVector(
        size,
        dest,
        v128.bitselect(pixels, v128.load(dest), v128.andnot(inRow, transparent(size, pixels, mask))),
      );
    }
  }
}
