// Moving pixels of any size between memory and the four 32-bit lanes of a vector. A hicolor pixel
// fills both halves of its lane.

/**
 * For a vector at a module's top level. Engines rebuild a literal vector at each use, on the vector
 * units that a loop is short of. One that comes from a call stays a global, which costs only a load.
 */
export function held(vector: v128): v128 {
  return vector;
}

/** A `held` vector of four equal lanes. */
export function constant(lane: i32): v128 {
  return i32x4.splat(lane);
}

/** Each byte's own number. */
// @inline
export function counting(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

const LEADING = memory.data<i32>([-1, -1, -1, -1, 0, 0, 0, 0]);

/** A vector with just its first `count` bytes set, from 0 to 16. */
// @inline
export function leadingBytes(count: i32): v128 {
  return v128.load(LEADING + 16 - count);
}

/** A swizzle that spreads four packed pixels of `size` bytes over the lanes. */
// @inline
export function widening(size: i32): v128 {
  if (size === 4) return counting();
  if (size === 2) return i8x16(0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7);
  if (size === 3) return i8x16(0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1);
  return i8x16(0, -1, -1, -1, 1, -1, -1, -1, 2, -1, -1, -1, 3, -1, -1, -1);
}

/** The swizzle that packs them again, from the low end of each lane. */
// @inline
export function narrowing(size: i32): v128 {
  if (size === 4) return counting();
  if (size === 2) return i8x16(0, 1, 4, 5, 8, 9, 12, 13, -1, -1, -1, -1, -1, -1, -1, -1);
  if (size === 3) return i8x16(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1);
  return i8x16(0, 4, 8, 12, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1);
}

export const NARROW_24 = held(narrowing(3));

/** The lower halves of the lanes of two vectors. */
// @inline
export function lowHalves(first: v128, second: v128): v128 {
  return v128.shuffle<u16>(first, second, 0, 2, 4, 6, 8, 10, 12, 14);
}

// @inline
export function highHalves(first: v128, second: v128): v128 {
  return v128.shuffle<u16>(first, second, 1, 3, 5, 7, 9, 11, 13, 15);
}

/** A pixel of `size` bytes in every lane. */
// @inline
export function inLanes(size: i32, color: i32): v128 {
  return size === 2 ? i16x8.splat(<i16>color) : i32x4.splat(color);
}

/** Four packed pixels. What follows them in the vector is arbitrary. */
// @inline
export function loadFour(size: i32, from: usize): v128 {
  if (size === 1) return v128.load32_zero(from);
  return size === 2 ? v128.load64_zero(from) : v128.load(from);
}

/** Stores four packed pixels and no more, since a load that overlaps a wider store would stall. */
// @inline
export function storeFour(size: i32, to: usize, pixels: v128): void {
  if (size === 4) return v128.store(to, pixels);
  if (size === 1) return store<f32>(to, f32x4.extract_lane(pixels, 0));
  store<f64>(to, f64x2.extract_lane(pixels, 0));
  if (size === 3) v128.store32_lane(to, pixels, 2, 8);
}

// @inline
export function loadPixel(size: i32, at: usize): i32 {
  if (size === 4) return load<i32>(at);
  if (size === 1) return load<u8>(at);
  return size === 2 ? load<u16>(at) : <i32>load<u16>(at) | ((<i32>load<u8>(at, 2)) << 16);
}

// @inline
export function storePixel(size: i32, at: usize, color: i32): void {
  if (size === 4) return store<i32>(at, color);
  if (size === 1) return store<u8>(at, color);
  store<u16>(at, color);
  if (size === 3) store<u8>(at, color >> 16, 2);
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
