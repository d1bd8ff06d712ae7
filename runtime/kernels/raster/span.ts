// Horizontal runs of one colour. `size` is the bytes that a pixel takes, and an ink is a vector full
// of the colour, so that one loop serves every depth.

/** For each pixel size from 1 to 4, which byte of a pixel each of 32 bytes in a row is. */
// oxfmt-ignore
const PHASES = memory.data<u8>([
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
  0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1,
  0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3,
], 16);

/** Sixteen set bytes and sixteen clear ones. */
const EDGE = memory.data<i64>([-1, -1, 0, 0], 16);

/** The 16 bytes that start `offset` bytes into a run of the colour. */
// @inline
export function inkAt(color: i32, size: i32, offset: i32): v128 {
  return i8x16.swizzle(i32x4.splat(color), v128.load(PHASES + (size - 1) * 32 + offset));
}

/** A mask of a vector's first `bytes` bytes. */
// @inline
export function leading(bytes: i32): v128 {
  return v128.load(EDGE + 16 - bytes);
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

// @inline
export function fillSpan(at: i32, bytes: i32, ink: v128, size: i32): void {
  if (size === 3 || bytes < 16) {
    for (; bytes >= 16; bytes -= 15, at += 15) v128.store(at, ink);
    storeMasked(at, ink, leading(bytes));
    return;
  }
  // Stores may overlap, which spares every loop its remainder.
  const end = at + bytes;
  if (bytes <= 32) {
    v128.store(at, ink);
    v128.store(end - 16, ink);
    return;
  }
  for (; end - at > 64; at += 32) {
    v128.store(at, ink);
    v128.store(at, ink, 16);
  }
  v128.store(at, ink);
  v128.store(at, ink, 16);
  v128.store(end - 32, ink);
  v128.store(end - 16, ink);
}

// @inline
export function xorSpan(at: i32, bytes: i32, ink: v128, size: i32): void {
  const step = stride(size);
  const wholePixels = v128.and(ink, leading(step));
  for (; bytes > step; bytes -= step, at += step) v128.store(at, v128.xor(v128.load(at), wholePixels));
  v128.store(at, v128.xor(v128.load(at), v128.and(ink, leading(bytes))));
}
