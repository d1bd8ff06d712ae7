// From a file's rows to a bitmap. Each format describes its rows, and this does the rest.

import { type BITMAP, BYTES_PER_PIXEL } from '../../bitmap/bitmap.ts';
import { MAX_PIXELS, MAX_SIDE, allocateBitmap, destroy_bitmap } from '../../bitmap/create.ts';
import { i32, u8 } from '../../core/memory.ts';
import { type Decoder, SLACK, decodeUntil, withScratch } from '../../files/decode.ts';
import { demand, withinLimit } from '../../files/failure.ts';
import { CUT_SHORT, type Reader } from '../../files/reader.ts';
import type { RowConverter } from './layouts.ts';

export interface Rows {
  readonly w: number;
  readonly h: number;
  /** The depth of the bitmap. */
  readonly depth: number;
  /** The bytes of one row in the file, after `decoder`. */
  readonly pitch: number;
  readonly isBottomUp?: boolean;
  /** Left out if the file's pixels are the bitmap's. */
  readonly convert?: RowConverter;
  /** Left out if the file is not compressed. */
  readonly decoder?: Decoder;
}

/** Rows are read in bands that stay in the processor's cache. */
const BAND_SIZE = 0x1_0000;
const CURSOR_SIZE = 16;
/** No run-length code here makes more than this many bytes out of one. */
const BEST_RATIO = 128;

/** Refuses a size that no bitmap may have. */
export function checkSize(w: number, h: number): void {
  withinLimit(w, MAX_SIDE, 'columns');
  withinLimit(h, MAX_SIDE, 'rows');
  withinLimit(w * h, MAX_PIXELS, 'pixels');
}

/** Makes a bitmap and has `fill` draw all of it. If that fails, nothing is left behind. */
export function fillNewBitmap(depth: number, w: number, h: number, fill: (bmp: BITMAP) => void): BITMAP {
  checkSize(w, h);
  const bmp = allocateBitmap(depth, w, h, 'loading an image')!;
  try {
    if (w > 0 && h > 0) fill(bmp);
    return bmp;
  } catch (error) {
    destroy_bitmap(bmp);
    throw error;
  }
}

function readBands(reader: Reader, rows: Rows, bmp: BITMAP): void {
  const { w, h, pitch, isBottomUp, convert, decoder } = rows;
  const bandRows = Math.min(Math.ceil(BAND_SIZE / pitch), h);
  withScratch(CURSOR_SIZE + bandRows * pitch + SLACK + bmp.pitch, (cursor) => {
    const band = cursor + CURSOR_SIZE;
    const converted = band + bandRows * pitch + SLACK;
    i32[cursor >> 2] = band;
    for (let y = 0; y < h;) {
      const end = band + Math.min(bandRows, h - y) * pitch;
      if (decoder) demand(decodeUntil(reader, decoder, cursor, end), CUT_SHORT);
      else u8.set(reader.take(end - band), band);
      for (let row = band; row < end; row += pitch, y++) {
        convert?.(row, converted, w);
        const pixels = convert ? converted : row;
        u8.copyWithin(bmp.address + (isBottomUp ? h - 1 - y : y) * bmp.pitch, pixels, pixels + bmp.pitch);
      }
      if (!decoder) continue;
      // The last run may have gone on into the next band.
      u8.copyWithin(band, end, i32[cursor >> 2]);
      i32[cursor >> 2] -= end - band;
    }
  });
}

export function readRows(reader: Reader, rows: Rows): BITMAP {
  const { w, h, depth, pitch, isBottomUp, convert, decoder } = rows;
  checkSize(w, h);
  reader.need(Math.floor((pitch * h) / (decoder ? BEST_RATIO : 1)));
  const isVerbatim = !isBottomUp && !convert && !decoder && pitch === w * BYTES_PER_PIXEL(depth);
  return fillNewBitmap(depth, w, h, (bmp) => {
    if (isVerbatim) u8.set(reader.take(pitch * h), bmp.address);
    else readBands(reader, rows, bmp);
  });
}
