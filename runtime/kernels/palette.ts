// What every program needs of a palette: its pixel values, and the entry nearest to a colour.

import { widenLevels } from './color/levels';
import { fromRgb } from './pixels/formats';

export { loadMatcher, matcherSize, nearest } from './color/nearest';

/** Writes the entries `from` to `to` of a palette as 32-bit cells that hold pixels of a truecolor depth. */
export function expandPalette(palette: usize, table: usize, depth: i32, from: i32, to: i32): void {
  const swapRedBlue = i8x16(2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
  for (let index = from; index <= to; index += 4) {
    const at = (index << 2) as usize;
    const pixels = fromRgb(depth, i8x16.swizzle(widenLevels(v128.load(palette + at)), swapRedBlue));
    const isPastEnd = i32x4.gt_s(i32x4(0, 1, 2, 3), i32x4.splat(to - index));
    v128.store(table + at, v128.bitselect(v128.load(table + at), pixels, isPastEnd));
  }
}
