// Expands the run-length codes of image files. Each export is a `Decoder` (runtime/files/decode.ts).

import { copyExactly, copyRoughly, fillExactly, fillRoughly, patternStep, repeated } from './bytes/runs';

/** PCX: a byte of 0xC0 or more counts repeats of the next. As in Allegro, a run ends with its row. */
export function expandPcx(from: usize, end: usize, cursor: usize, limit: usize, pitch: usize): usize {
  let to = load<usize>(cursor);
  let rowEnd = limit - ((limit - to - 1) / pitch) * pitch;
  while (to < limit && from < end) {
    // Each turn takes up to seven plain bytes and the run after them, with no branch to mispredict.
    const word = load<u64>(from);
    const plain = <usize>(ctz((word & (word << 1) & 0x0080_8080_8080_8080) | 0x8000_0000_0000_0000) >> 3);
    store<u64>(to, word);
    if (to + plain >= rowEnd || from + plain + 2 > end) {
      const count = min(plain, min(rowEnd - to, end - from));
      if (count === 0) break;
      from += count;
      to += count;
    } else {
      const code = <usize>load<u8>(from + plain);
      const isRun = usize(code >= 0xc0);
      const count = select<usize>(code & 0x3f, 1, isRun !== 0);
      from += plain + isRun;
      const run = v128.load8_splat(from++);
      to += plain;
      v128.store(to, run);
      if (count > 16) fillRoughly(to, run, count, 16);
      to = min(to + count, rowEnd);
    }
    if (to === rowEnd) rowEnd += pitch;
  }
  store<usize>(cursor, to);
  return from;
}

/** A byte below 128 counts pixels that follow, and any other counts repeats of one. */
// @inline
function expandPackets(
  from: usize,
  end: usize,
  cursor: usize,
  limit: usize,
  pixel: usize,
  isTga: bool,
): usize {
  let to = load<usize>(cursor);
  while (to < limit && from < end) {
    const code = <usize>load<u8>(from);
    if (code < 128) {
      const size = (code + 1) * pixel;
      if (from + size >= end) break;
      copyRoughly(to, from + 1, size);
      from += size + 1;
      to += size;
    } else if (code === 128 && !isTga) {
      from++;
    } else {
      if (from + pixel >= end) break;
      const size = (isTga ? code - 127 : 257 - code) * pixel;
      fillRoughly(to, repeated(from + 1, pixel), size, patternStep(pixel));
      from += pixel + 1;
      to += size;
    }
  }
  store<usize>(cursor, to);
  return from;
}

export function expandTga(from: usize, end: usize, cursor: usize, limit: usize, pixelSize: usize): usize {
  return expandPackets(from, end, cursor, limit, pixelSize, true);
}

export function expandLbm(from: usize, end: usize, cursor: usize, limit: usize): usize {
  return expandPackets(from, end, cursor, limit, 1, false);
}

const END_OF_ROW = 0;
const END_OF_PICTURE = 1;
const JUMP = 2;

/** The two 4-bit pixels of each of the first eight bytes, one to a byte. */
// @inline
function nibbles(bytes: v128): v128 {
  const wide = i16x8.extend_low_i8x16_u(bytes);
  return v128.and(v128.or(i16x8.shr_u(wide, 4), i16x8.shl(wide, 8)), i8x16.splat(15));
}

/**
 * BMP's RLE4 and RLE8, which draw straight on a cleared bitmap, from its last row up. The cursor counts
 * rows, and the word after it is the column. As in Allegro, a run past a row's end lands in the row below.
 */
export function expandBmp(
  from: usize,
  end: usize,
  cursor: usize,
  h: usize,
  pixels: usize,
  w: usize,
  bits: usize,
): usize {
  let row = load<usize>(cursor);
  let x = load<usize>(cursor, 4);
  while (row < h && from + 2 <= end) {
    const count = <usize>load<u8>(from);
    const code = <usize>load<u8>(from, 1);
    const to = pixels + (h - 1 - row) * w + x;
    const room = (row + 1) * w - min(x, (row + 1) * w);
    let size: usize = 2;
    if (count) {
      const byte = v128.load8_splat(from, 1);
      fillExactly(to, bits === 8 ? byte : nibbles(byte), min(count, room));
      x += count;
    } else if (code === END_OF_ROW || code === END_OF_PICTURE) {
      row = code === END_OF_ROW ? row + 1 : h;
      x = 0;
    } else if (code === JUMP) {
      size = 4;
      if (from + size > end) break;
      x += load<u8>(from, 2);
      row += load<u8>(from, 3);
    } else {
      size += ((code * bits + 15) >> 4) * 2;
      if (from + size > end) break;
      const shown = min(code, room);
      if (bits === 8) copyExactly(to, from + 2, shown);
      for (let i: usize = 0; bits === 4 && i < shown; i += 16) {
        fillExactly(to + i, nibbles(v128.load(from + 2 + (i >> 1))), min(shown - i, 16));
      }
      x += code;
    }
    from += size;
    // Allegro lets a row run one pixel over, and beyond that takes it as ended.
    if (x > w + 1) {
      row++;
      x = 0;
    }
  }
  store<usize>(cursor, row);
  store<usize>(cursor, x, 4);
  return from;
}
