// Expands an RLE sprite as a datafile stores it: in each row, counts of the pixels that follow,
// negative counts of transparent ones, and a mark for the end.

import { copyRoughly, fillRoughly, patternStep, repeated } from './bytes/runs';

/**
 * Writes the rows in the file's own pixels, which take `pixelSize` bytes, with the mask colour between
 * the runs. Says whether the runs add up to the rows.
 */
export function expandSprite(from: usize, end: usize, to: usize, w: usize, h: usize, pixelSize: usize): bool {
  const countSize: usize = pixelSize === 3 ? 4 : pixelSize;
  // The mark that ends a row is the mask colour.
  const mark = pixelSize === 1 ? 0 : pixelSize === 2 ? <i32>(<i16>0xf81f) : 0xff00ff;
  store<i32>(to, mark);
  const mask = repeated(to, pixelSize);
  const unusedBits = <i32>(32 - 8 * countSize);
  for (let left = w; h > 0;) {
    if (from + countSize > end) return false;
    const code = (load<i32>(from) << unusedBits) >> unusedBits;
    from += countSize;
    if (code === mark) {
      if (left > 0) return false;
      left = w;
      h--;
      continue;
    }
    const count = <usize>abs(code);
    const size = count * pixelSize;
    if (count > left || (code > 0 && from + size > end)) return false;
    if (code > 0) {
      copyRoughly(to, from, size);
      from += size;
    } else {
      fillRoughly(to, mask, size, patternStep(pixelSize));
    }
    to += size;
    left -= count;
  }
  return true;
}
