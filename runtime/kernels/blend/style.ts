// How a kernel blends the rows that it is given next. runtime/blend/blender.ts describes the fields.

import { held } from '../pixels/lanes';

const COLUMNS = held(i32x4(0, 1, 2, 3));

class Style {
  /** A stock blender's code, or the address of a colour map. */
  blender: i32 = 0;
  operands: i32 = 0;
  depth: i32 = 0;
  color: i32 = 0;
  amount: i32 = 0;
  mask: i32 = 0;
  isMirrored: bool = false;
  fromSize: i32 = 0;
}

export const style = changetype<Style>(memory.data(offsetof<Style>(), 4));

export function prepare(
  blender: i32,
  operands: i32,
  depth: i32,
  color: i32,
  amount: i32,
  mask: i32,
  isMirrored: bool,
  fromSize: i32,
): void {
  style.blender = blender;
  style.operands = operands;
  style.depth = depth;
  style.color = color;
  style.amount = amount;
  style.mask = mask;
  style.isMirrored = isMirrored;
  style.fromSize = fromSize;
}

/** The amounts of four pixels from column `x` of a shaded row, which has a pair at `shade`. They are rounded. */
// @inline
export function amountsFrom(shade: i32, x: i32): v128 {
  const slope = load<i32>(shade, 4);
  const first = i32x4.splat(load<i32>(shade) + 0x8000 + x * slope);
  return i32x4.shr_s(i32x4.add(first, i32x4.mul(COLUMNS, i32x4.splat(slope))), 16);
}
