// Moving pixels of any size between memory and the four 32-bit lanes of a vector.

/** A swizzle that spreads four packed pixels of `size` bytes over the lanes. */
// @inline
export function widening(size: i32): v128 {
  const inLane = i32x4.splat(0x03020100 | (size === 4 ? 0 : 0x80808080 << (size * 8)));
  return i32x4.add(inLane, i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(size * 0x01010101)));
}

/** The swizzle that packs them again. */
// @inline
export function narrowing(size: i32): v128 {
  if (size === 1) return i8x16(0, 4, 8, 12, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1);
  if (size === 2) return i8x16(0, 1, 4, 5, 8, 9, 12, 13, -1, -1, -1, -1, -1, -1, -1, -1);
  if (size === 3) return i8x16(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1);
  return counting();
}

/** Each byte's own number. */
// @inline
export function counting(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** Stores four packed pixels and no more, since a load that overlaps a wider store would stall. */
// @inline
export function storeFour(size: i32, to: usize, pixels: v128): void {
  if (size === 4) return v128.store(to, pixels);
  if (size === 1) return v128.store32_lane(to, pixels, 0);
  v128.store64_lane(to, pixels, 0);
  if (size === 3) v128.store32_lane(to, pixels, 2, 8);
}

/** The bytes that a pixel takes. */
// @inline
export function pixelSize(depth: i32): i32 {
  return (depth + 7) >> 3;
}

/** The transparent colour of a depth. */
// @inline
export function maskColor(depth: i32): i32 {
  if (depth > 16) return 0xff00ff;
  return depth === 8 ? 0 : depth === 16 ? 0xf81f : 0x7c1f;
}
