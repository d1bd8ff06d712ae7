// Collecting pixels from scattered addresses.

import { NARROW_24, loadPixel } from './lanes';

// @inline
function lanePair(a: u32, b: u32): v128 {
  return v128.shuffle<u32>(v128.load32_zero(a), v128.load32_zero(b), 0, 4, 1, 5);
}

// @inline
function packedPair(size: i32, a: u32, b: u32): u64 {
  return <u32>(loadPixel(size, a) | (loadPixel(size, b) << (8 * size)));
}

/** The pixels of `size` bytes at four addresses, packed. What follows them in the vector is arbitrary. */
// @inline
export function gather(size: i32, a: u32, b: u32, c: u32, d: u32): v128 {
  if (size <= 2) return i64x2.splat(packedPair(size, a, b) | (packedPair(size, c, d) << (16 * size)));
  const lanes = v128.shuffle<u64>(lanePair(a, b), lanePair(c, d), 0, 2);
  return size === 4 ? lanes : i8x16.swizzle(lanes, NARROW_24);
}
