// Draws the block's 8-bit source as a stencil.

import { block } from './pixels/block';
import { NARROW_24, counting, leadingBytes, pixelSize, storeFour } from './pixels/lanes';

/** A colour in every packed pixel of a vector. */
// @inline
function packed(size: i32, color: i32): v128 {
  if (size === 1) return i8x16.splat(<i8>color);
  if (size === 2) return i16x8.splat(<i16>color);
  return size === 3 ? i8x16.swizzle(i32x4.splat(color), NARROW_24) : i32x4.splat(color);
}

/** A swizzle that gives each byte of a vector the source's pixel for the one that it is part of. */
// @inline
function owners(size: i32): v128 {
  return size === 3
    ? i8x16(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 0, 0, 0, 0)
    : i8x16.shr_u(counting(), size >> 1);
}

// @inline
function inked(from: i32, spread: v128, ink: v128, paper: v128): v128 {
  return v128.bitselect(paper, ink, i8x16.eq(i8x16.swizzle(v128.load(from), spread), i8x16.splat(0)));
}

/** Each turn stores four cells of `stored` bytes: a whole vector, except at 24 bits. */
// @inline
function stencilRows(stored: i32, isOpaque: bool, size: i32, color: i32, background: i32): void {
  const count = (4 * stored) / size;
  const last = (block.w - 1) & -count;
  const inRow = leadingBytes((block.w - last) * size);
  const spread = owners(size);
  const ink = packed(size, color);
  const paper = packed(size, background);
  for (
    let h = block.h, from = block.from, to = block.to;
    h > 0;
    h--, from += block.fromPitch, to += block.toPitch
  ) {
    let at = to;
    for (let read = from; read < from + last; read += count, at += 4 * stored) {
      storeFour(stored, at, inked(read, spread, ink, isOpaque ? paper : v128.load(at)));
    }
    const under = v128.load(at);
    storeFour(
      stored,
      at,
      v128.bitselect(inked(from + last, spread, ink, isOpaque ? paper : under), under, inRow),
    );
  }
}

/** Draws `color` where the source is not zero. Elsewhere it draws `background`, unless that is negative. */
export function stencil(depth: i32, color: i32, background: i32): void {
  const size = pixelSize(depth);
  if (size === 3) stencilRows(3, background >= 0, 3, color, background);
  else if (background >= 0) stencilRows(4, true, size, color, background);
  else stencilRows(4, false, size, color, background);
}
