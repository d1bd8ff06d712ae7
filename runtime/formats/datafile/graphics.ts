// The bitmaps and sprites of datafiles.

import type { BITMAP } from '../../bitmap/bitmap.ts';
import { allocateBitmap, destroy_bitmap } from '../../bitmap/create.ts';
import { untimedBlit } from '../../blit/blit.ts';
import {
  type COMPILED_SPRITE,
  type RLE_SPRITE,
  get_compiled_sprite,
  get_rle_sprite,
} from '../../blit/rle.ts';
import { loadDepth } from '../../color/conversion.ts';
import { spriteRunsKernel } from '../../compiled/sprite-runs.ts';
import { u8 } from '../../core/memory.ts';
import { withCopy, withScratch } from '../../files/decode.ts';
import { FormatError, demand } from '../../files/failure.ts';
import { Reader } from '../../files/reader.ts';
import { type RowConverter, regroup, reorder } from '../images/layouts.ts';
import { checkSize, readRows } from '../images/read-rows.ts';

/** The `bits` of an image with alpha. */
const WITH_ALPHA = -32;

/** How a datafile stores pixels: 15 bits as 16, and 32 as 24 unless there is alpha. */
function storage(bits: number): { pixelSize: number; convert?: RowConverter } {
  if (bits === 8 || bits === 16) return { pixelSize: bits / 8 };
  if (bits === 15) return { pixelSize: 2, convert: regroup(16, 15) };
  if (bits === 24 || bits === 32)
    return { pixelSize: 3, convert: reorder('rgb', bits === 24 ? 'bgr' : 'bgra') };
  if (bits === WITH_ALPHA) return { pixelSize: 4, convert: reorder('rgba', 'bgra') };
  throw new FormatError(`${bits} is not a colour depth`);
}

function readPixels(reader: Reader, bits: number, w: number, h: number): BITMAP {
  const { pixelSize, convert } = storage(bits);
  return readRows(reader, { w, h, depth: Math.abs(bits), pitch: w * pixelSize, convert });
}

/** Runs `work` on a bitmap, which is then destroyed. */
function consume<Result>(bmp: BITMAP, work: (bmp: BITMAP) => Result): Result {
  try {
    return work(bmp);
  } finally {
    destroy_bitmap(bmp);
  }
}

/** Unlike an image file's, a datafile's images are converted through the current palette. */
function toLoadDepth(stored: BITMAP, bits: number): BITMAP {
  const depth = loadDepth(stored.depth, bits === WITH_ALPHA);
  if (depth === stored.depth) return stored;
  return consume(stored, ({ w, h }) => {
    const bmp = allocateBitmap(depth, w, h, 'load_datafile')!;
    untimedBlit(stored, bmp, 0, 0, 0, 0, w, h);
    return bmp;
  });
}

export function readUnconverted(reader: Reader, bits: number): BITMAP {
  return readPixels(reader, bits, reader.u16be(), reader.u16be());
}

export function readBitmap(reader: Reader, bits: number): BITMAP {
  return toLoadDepth(readUnconverted(reader, bits), bits);
}

export function readCompiledSprite(reader: Reader, bits: number, isPlanar: boolean): COMPILED_SPRITE {
  return consume(readBitmap(reader, bits), (bmp) => get_compiled_sprite(bmp, isPlanar));
}

export function readRleSprite(reader: Reader, bits: number): RLE_SPRITE {
  const [w, h, sizeInMemory] = [reader.u16be(), reader.u16be(), reader.i32be()];
  checkSize(w, h);
  const { pixelSize } = storage(bits);
  // Truecolor runs are shorter in the file than the size says.
  const runs = reader.take(pixelSize === 1 ? sizeInMemory : reader.left);
  const size = w * h * pixelSize;
  const stored = withScratch(size, (pixels) => {
    const isWhole = withCopy(runs, (from) =>
      spriteRunsKernel().expandSprite(from, from + runs.length, pixels, w, h, pixelSize),
    );
    demand(isWhole, 'the runs of a sprite do not match its size');
    return readPixels(new Reader(u8.subarray(pixels, pixels + size)), bits, w, h);
  });
  return consume(toLoadDepth(stored, bits), get_rle_sprite);
}
