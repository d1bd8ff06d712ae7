// Draws the block's 8-bit source as a stencil.

import { block } from './pixels/block';
import { counting, narrowing, pixelSize, storeFour } from './pixels/lanes';

/** A colour in every packed pixel of a vector. */
// @inline
function packed(size: i32, color: i32): v128 {
  if (size === 1) return i8x16.splat(<i8>color);
  return size === 2 ? i16x8.splat(<i16>color) : i8x16.swizzle(i32x4.splat(color), narrowing(size));
}

/** Draws `color` where the image is not zero. Elsewhere it draws `background`, unless that is negative. */
export function stencil(depth: i32, color: i32, background: i32): void {
  const w = block.w;
  const size = pixelSize(depth);
  const count = size === 3 ? 4 : 16 / size;
  // Each byte of a vector looks at the image's pixel for the one that it is part of.
  const owners =
    size === 3 ? i8x16(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 0, 0, 0, 0) : i8x16.shr_u(counting(), size >> 1);
  const pastEnd = i8x16.ge_s(owners, i8x16.splat(<i8>(w & (count - 1))));
  const ink = packed(size, color);
  const paper = packed(size, background);
  for (
    let h = block.h, from = block.from, to = block.to;
    h > 0;
    h--, from += block.fromPitch, to += block.toPitch
  ) {
    for (let x = 0, at = to; x < w; x += count, at += count * size) {
      const under = v128.load(at);
      const isBlank = i8x16.eq(i8x16.swizzle(v128.load(from + x), owners), i8x16.splat(0));
      const pixels = v128.bitselect(background < 0 ? under : paper, ink, isBlank);
      if (x + count <= w) storeFour(size === 3 ? 3 : 4, at, pixels);
      else storeFour(size === 3 ? 3 : 4, at, v128.bitselect(under, pixels, pastEnd));
    }
  }
}
