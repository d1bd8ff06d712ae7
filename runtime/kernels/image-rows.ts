// Turns a row of pixels from one layout into another. Each may read and write 64 bytes too many.

/** Picks up to four bytes from each pixel: those of `order`, lowest first, where 0x80 picks a zero. */
export function reorder(from: usize, to: usize, w: usize, fromSize: u32, toSize: u32, order: u32): void {
  const step = fromSize * 0x0101_0101;
  let picks = i32x4(order, order + step, order + 2 * step, order + 3 * step);
  if (toSize === 3) picks = i8x16.swizzle(picks, i8x16(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0));
  for (const end = to + w * toSize; to < end; from += 4 * fromSize, to += 4 * toSize) {
    v128.store(to, i8x16.swizzle(v128.load(from), picks));
  }
}

/** Between 15- and 16-bit pixels, or from 15 to 15 without the top bit. */
export function regroup(from: usize, to: usize, w: usize, fromDepth: i32, toDepth: i32): void {
  for (const end = to + w * 2; to < end; from += 16, to += 16) {
    const pixels = v128.load(from);
    const redGreen = v128.and(i16x8.shr_u(pixels, fromDepth - 15), i16x8.splat(0x7fe0));
    // Green's top bit is repeated as its sixth.
    const extra = v128.and(i16x8.shr_u(redGreen, 4), i16x8.splat(toDepth === 16 ? 0x20 : 0));
    const blue = v128.and(pixels, i16x8.splat(0x1f));
    v128.store(to, v128.or(v128.or(i16x8.shl(redGreen, toDepth - 15), extra), blue));
  }
}

/** From pixels of 1, 2 or 4 bits, the leftmost highest, to a byte each. */
export function spread(from: usize, to: usize, w: usize, bits: i32): void {
  for (const end = to + w; to < end; from += 2 * bits, to += 16) {
    let pixels = v128.load(from);
    for (let half = 4; half >= bits; half >>= 1) {
      const wide = i16x8.extend_low_i8x16_u(pixels);
      const both = v128.or(i16x8.shr_u(wide, half), i16x8.shl(wide, 8));
      pixels = v128.and(both, i8x16.shr_u(i8x16.splat(-1), 8 - half));
    }
    v128.store(to, pixels);
  }
}

/** From planes of one bit a pixel, the lowest first, to a byte each. */
export function mergeBitPlanes(from: usize, to: usize, w: usize, planes: usize, pitch: usize): void {
  const bytes = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const bits = i64x2.splat(0x0102_0408_1020_4080);
  for (const end = to + w; to < end; from += 2, to += 16) {
    let pixels = i8x16.splat(0);
    for (let plane = planes; plane > 0; plane--) {
      const row = i8x16.swizzle(v128.load16_splat(from + (plane - 1) * pitch), bytes);
      pixels = i8x16.sub(i8x16.add(pixels, pixels), i8x16.eq(v128.and(row, bits), bits));
    }
    v128.store(to, pixels);
  }
}

/** From a red, a green and a blue plane to 24-bit pixels. */
export function mergeColorPlanes(from: usize, to: usize, w: usize, pitch: usize): void {
  for (const end = from + w; from < end; from += 4, to += 12) {
    const planes = i32x4(load<i32>(from + 2 * pitch), load<i32>(from + pitch), load<i32>(from), 0);
    v128.store(to, i8x16.swizzle(planes, i8x16(0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11, 0, 0, 0, 0)));
  }
}
