// Truecolor pixel formats, a pixel to a lane. "RGB" is the format of 24 bits.

/** The bits of `field` in each lane, moved left by `shift`, or right if it is negative. */
// @inline
function moved(pixels: v128, field: i32, shift: i32): v128 {
  const bits = v128.and(pixels, i32x4.splat(field));
  return shift < 0 ? i32x4.shr_u(bits, -shift) : i32x4.shl(bits, shift);
}

/** A level is widened by repeating its top bits below it. */
// @inline
function fromHicolor(pixels: v128, greenBits: i32): v128 {
  const redBlue = v128.or(moved(pixels, 31 << (5 + greenBits), 14 - greenBits), moved(pixels, 31, 3));
  const green = moved(pixels, ((1 << greenBits) - 1) << 5, 11 - greenBits);
  return v128.or(
    i8x16.add(redBlue, i8x16.shr_u(redBlue, 5)),
    i8x16.add(green, i8x16.shr_u(green, greenBits)),
  );
}

// @inline
function toHicolor(rgb: v128, greenBits: i32): v128 {
  const red = moved(rgb, 0xf80000, greenBits - 14);
  const green = moved(rgb, 0x10000 - (0x10000 >> greenBits), greenBits - 11);
  return i32x4.add(i32x4.add(red, green), moved(rgb, 0xf8, -3));
}

/** Pixels of a depth as RGB. Those of 32 bits keep their alpha. */
// @inline
export function toRgb(depth: i32, pixels: v128): v128 {
  if (depth > 16) return pixels;
  return depth === 16 ? fromHicolor(pixels, 6) : fromHicolor(pixels, 5);
}

/** RGB as pixels of a depth, without any alpha. */
// @inline
export function fromRgb(depth: i32, rgb: v128): v128 {
  if (depth > 16) return v128.and(rgb, i32x4.splat(0xffffff));
  return depth === 16 ? toHicolor(rgb, 6) : toHicolor(rgb, 5);
}

/** One step of each channel of a depth, as RGB. */
// @inline
export function rgbStep(depth: i32): v128 {
  return i32x4.splat(depth > 16 ? 0x010101 : depth === 16 ? 0x080408 : 0x080808);
}
