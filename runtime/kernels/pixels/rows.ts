// Copying rows of pixels, whole or without their transparent ones.

import { counting, inLanes, narrowing, storeFour, widening } from './lanes';

/** Copies `bytes` from each row to a row that it does not overlap. */
// @inline
export function copyRows(from: usize, fromPitch: i32, to: usize, toPitch: i32, bytes: i32, h: i32): void {
  if (bytes > 32) {
    for (; h > 0; h--, from += fromPitch, to += toPitch) {
      for (let at = 0; at < bytes - 32; at += 32) copyPair<v128>(from + at, to + at, 16);
      copyPair<v128>(from + bytes - 32, to + bytes - 32, 16);
    }
  } else if (bytes >= 16) copyNarrowRows<v128>(from, fromPitch, to, toPitch, bytes, h);
  else if (bytes >= 8) copyNarrowRows<u64>(from, fromPitch, to, toPitch, bytes, h);
  else if (bytes >= 4) copyNarrowRows<u32>(from, fromPitch, to, toPitch, bytes, h);
  else if (bytes >= 2) copyNarrowRows<u16>(from, fromPitch, to, toPitch, bytes, h);
  else copyNarrowRows<u8>(from, fromPitch, to, toPitch, bytes, h);
}

/** Two cells, which may overlap, cover any row of one to two cells. */
// @inline
function copyNarrowRows<Cell>(
  from: usize,
  fromPitch: i32,
  to: usize,
  toPitch: i32,
  bytes: i32,
  h: i32,
): void {
  const last = bytes - <i32>sizeof<Cell>();
  for (; h > 0; h--, from += fromPitch, to += toPitch) copyPair<Cell>(from, to, last);
}

// @inline
function copyPair<Cell>(from: usize, to: usize, apart: i32): void {
  const first = load<Cell>(from);
  const second = load<Cell>(from + apart);
  store<Cell>(to, first);
  store<Cell>(to + apart, second);
}

/** Sets every byte of the packed pixels that have the colour `mask`. */
// @inline
export function transparent(size: i32, pixels: v128, mask: v128): v128 {
  if (size === 1) return i8x16.eq(pixels, i8x16.splat(0));
  if (size === 2) return i16x8.eq(pixels, mask);
  if (size === 4) return i32x4.eq(pixels, mask);
  return i8x16.swizzle(i32x4.eq(i8x16.swizzle(pixels, widening(3)), mask), narrowing(3));
}

// @inline
function reversal(size: i32): v128 {
  if (size === 3) return i8x16(9, 10, 11, 6, 7, 8, 3, 4, 5, 0, 1, 2, -1, -1, -1, -1);
  return v128.xor(counting(), i8x16.splat(<i8>(16 - size)));
}

// @inline
function overlay(size: i32, to: usize, pixels: v128, kept: v128): void {
  storeFour(size === 3 ? 3 : 4, to, v128.bitselect(v128.load(to), pixels, kept));
}

/** Copies the pixels of `size` bytes that are not `color`. A mirrored row is read from its right end. */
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
  const step = size === 3 ? 12 : 16;
  const bytes = w * size;
  const rest = <i32>(<u32>bytes % <u32>step);
  const whole = bytes - rest;
  const mask = inLanes(size, color);
  const order = reversal(size);
  const pastEnd = i8x16.ge_s(counting(), i8x16.splat(<i8>rest));
  if (isMirrored) from += bytes - step;
  for (; h > 0; h--, from += fromPitch, to += toPitch) {
    for (let at = 0; at < whole; at += step) {
      const pixels = isMirrored ? i8x16.swizzle(v128.load(from - at), order) : v128.load(from + at);
      overlay(size, to + at, pixels, transparent(size, pixels, mask));
    }
    if (rest) {
      const pixels = isMirrored ? i8x16.swizzle(v128.load(from - whole), order) : v128.load(from + whole);
      overlay(size, to + whole, pixels, v128.or(transparent(size, pixels, mask), pastEnd));
    }
  }
}
