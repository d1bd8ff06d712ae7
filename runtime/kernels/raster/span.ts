// Horizontal runs of one colour. `size` is the bytes that a pixel takes, and an ink is a vector full
// of the colour, so that one loop serves every depth.

import { touch } from '../bytes/touch';
import { leadingBytes } from '../pixels/lanes';

/** For each pixel size from 1 to 4, which byte of a pixel each of 32 bytes in a row is. */
// oxfmt-ignore
const PHASES = memory.data<u8>([
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
  0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1,
  0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3,
], 16);

/** The 16 bytes that start `offset` bytes into a run of the colour. */
// @inline
export function inkAt(color: i32, size: i32, offset: i32): v128 {
  return i8x16.swizzle(i32x4.splat(color), v128.load(PHASES + (size - 1) * 32 + offset));
}

/** The bytes of the whole pixels in a vector. */
// @inline
export function stride(size: i32): i32 {
  return size === 3 ? 15 : 16;
}

/** Writes the bytes of `ink` that `mask` selects. The others are rewritten as they are. */
// @inline
export function storeMasked(at: i32, ink: v128, mask: v128): void {
  v128.store(at, v128.bitselect(ink, v128.load(at), mask));
}

/** Fills pixels of 1, 2 or 4 bytes. The stores overlap, so that no remainder is left over. */
// @inline
export function fillSpan(at: i32, bytes: i32, ink: v128): void {
  if (bytes <= 16) {
    storeMasked(at, ink, leadingBytes(bytes));
    return;
  }
  const end = at + bytes;
  v128.store(at, ink);
  if (bytes > 32) {
    v128.store(at + 16, ink);
    if (bytes > 64) {
      touch(end - 1);
      let next = (at + 32) & -16;
      for (; next < end - 64; next += 64) {
        touch(next);
        v128.store(next, ink);
        v128.store(next, ink, 16);
        v128.store(next, ink, 32);
        v128.store(next, ink, 48);
      }
      v128.store(end - 64, ink);
      v128.store(end - 48, ink);
    }
    v128.store(end - 32, ink);
  }
  v128.store(end - 16, ink);
}

/** XORs into pixels of any size. Unless `isXor`, it clears them first, and so overwrites them. */
// @inline
export function mergeSpan(at: i32, bytes: i32, ink: v128, size: i32, isXor: bool): void {
  const step = stride(size);
  const wholePixels = v128.and(ink, leadingBytes(step));
  for (; !isXor && bytes > 3 * step; bytes -= 3 * step, at += 3 * step) {
    v128.store(at, ink);
    v128.store(at + step, ink);
    v128.store(at + 2 * step, ink);
  }
  for (; bytes > step; bytes -= step, at += step) {
    v128.store(at, isXor ? v128.xor(v128.load(at), wholePixels) : ink);
  }
  storeMasked(at, isXor ? v128.xor(v128.load(at), ink) : ink, leadingBytes(bytes));
}
