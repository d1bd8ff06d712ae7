// Applies the chunks of one frame to `fli_bitmap` and `fli_palette`.

import type { BITMAP } from '../../bitmap/bitmap.ts';
import { PAL_SIZE } from '../../color/rgb.ts';
import { fliKernel } from '../../compiled/fli.ts';
import { u8 } from '../../core/memory.ts';
import { withCopy } from '../../files/decode.ts';
import { Reader } from '../../files/reader.ts';
import { fliVariables } from '../variables.ts';

const CHUNK_HEADER_SIZE = 6;
/** More than any run is long, so one that is cut short ends in zeros, as in Allegro. */
const ZERO_TAIL = 256;

const COLORS_256 = 4;
const WORD_CHANGES = 7;
const COLORS_64 = 11;
const BYTE_CHANGES = 12;
const BLACK = 13;
const WHOLE_RUNS = 15;
const WHOLE_PIXELS = 16;

function markRows(from: number, to: number): void {
  fliVariables.fli_bmp_dirty_from = Math.min(fliVariables.fli_bmp_dirty_from, from);
  fliVariables.fli_bmp_dirty_to = Math.max(fliVariables.fli_bmp_dirty_to, to);
}

export function clearFrame({ address, w, h }: BITMAP): void {
  u8.fill(0, address, address + w * h);
  markRows(0, h - 1);
}

function applyColors(chunk: Reader, shift: number): void {
  const palette = fliVariables.fli_palette;
  const level = (): number => (chunk.left > 0 ? chunk.u8() >> shift : 0);
  let index = 0;
  for (let packets = chunk.has(2) ? chunk.i16le() : 0; packets > 0 && chunk.has(2); packets--) {
    index += chunk.u8();
    const end = index + (chunk.u8() || PAL_SIZE);
    if (end > PAL_SIZE) return;
    fliVariables.fli_pal_dirty_from = Math.min(fliVariables.fli_pal_dirty_from, index);
    fliVariables.fli_pal_dirty_to = Math.max(fliVariables.fli_pal_dirty_to, end - 1);
    for (; index < end; index++) {
      const entry = palette[index];
      entry.r = level();
      entry.g = level();
      entry.b = level();
    }
  }
}

/** Runs one of the kernel's decoders on the rest of a chunk. */
function draw<Result>(chunk: Reader, { address, w, h }: BITMAP, decode: () => Result): Result {
  const size = chunk.left;
  return withCopy(chunk.take(size), (from) => {
    u8.fill(0, from + size, from + size + ZERO_TAIL);
    fliKernel().begin(from, size, address, w * h);
    return decode();
  });
}

function applyChunk(type: number, chunk: Reader, bmp: BITMAP): void {
  const { w, h } = bmp;
  if (type === COLORS_256 || type === COLORS_64) {
    applyColors(chunk, type === COLORS_256 ? 2 : 0);
  } else if (type === BLACK) {
    clearFrame(bmp);
  } else if (type === WHOLE_PIXELS && chunk.has(w * h)) {
    u8.set(chunk.take(w * h), bmp.address);
    markRows(0, h - 1);
  } else if (type === WHOLE_RUNS) {
    draw(chunk, bmp, () => fliKernel().drawWhole(w));
    markRows(0, h - 1);
  } else if (type === BYTE_CHANGES && chunk.has(4)) {
    const y = chunk.u16le();
    const rows = Math.min(chunk.i16le(), h - y);
    if (y >= h) return;
    draw(chunk, bmp, () => fliKernel().drawByteChanges(w, y, rows));
    markRows(y, y + rows - 1);
  } else if (type === WORD_CHANGES && chunk.has(2)) {
    const rows = chunk.i16le();
    const changed = draw(chunk, bmp, () => fliKernel().drawWordChanges(w, h, rows));
    if (changed >>> 16 < h) markRows(changed >>> 16, changed & 0xffff);
  }
}

/** As in Allegro, a chunk that does not fit the frame ends it, and one of an unknown type is passed over. */
export function applyFrame(frame: Reader, chunkCount: number, bmp: BITMAP): void {
  for (let left = chunkCount; left > 0 && frame.has(CHUNK_HEADER_SIZE); left--) {
    const size = frame.i32le() - CHUNK_HEADER_SIZE;
    const type = frame.u16le();
    if (size < 0 || !frame.has(size)) return;
    applyChunk(type, new Reader(frame.take(left === 1 ? frame.left : size)), bmp);
    if (size & 1 && frame.has(1)) frame.skip(1);
  }
}
