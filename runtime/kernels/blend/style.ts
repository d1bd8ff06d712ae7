// How the block is blended. runtime/blend/style.ts writes and describes the fields.

import { BLEND_STYLE } from '../../core/memory-map';
import { held } from '../pixels/lanes';

const COLUMNS = held(i32x4(0, 1, 2, 3));

class Style {
  operands: i32 = 0;
  depth: i32 = 0;
  color: i32 = 0;
  amount: i32 = 0;
  mask: i32 = 0;
  isMirrored: i32 = 0;
  fromSize: i32 = 0;
}

export const style = changetype<Style>(BLEND_STYLE);

/** The amounts of four pixels from column `x` of a shaded row, which has a pair at `shade`. They are rounded. */
// @inline
export function amountsFrom(shade: i32, x: i32): v128 {
  const slope = load<i32>(shade, 4);
  const first = i32x4.splat(load<i32>(shade) + 0x8000 + x * slope);
  return i32x4.shr_s(i32x4.add(first, i32x4.mul(COLUMNS, i32x4.splat(slope))), 16);
}
