// Windows and OS/2 bitmaps.

import { type BITMAP, BYTES_PER_PIXEL } from '../../bitmap/bitmap.ts';
import type { ConstPalette, PALETTE } from '../../color/rgb.ts';
import { imageRunsKernel } from '../../compiled/image-runs.ts';
import { i32, u8 } from '../../core/memory.ts';
import { type Decoder, decodeUntil, withScratch } from '../../files/decode.ts';
import { FormatError, demand } from '../../files/failure.ts';
import type { PACKFILE } from '../../files/packfile.ts';
import { CUT_SHORT, Reader } from '../../files/reader.ts';
import { Writer } from '../../files/writer.ts';
import { regroup, reorder, spread } from './layouts.ts';
import { type Picture, fromBgr, loadPicture } from './picture.ts';
import { type Rows, fillNewBitmap, readRows } from './read-rows.ts';
import { paletteBytes, savePicture, withByteChannels, writeRows } from './write-rows.ts';

const FILE_HEADER_SIZE = 14;
const OS2_HEADER_SIZE = 12;
const WINDOWS_HEADER_SIZE = 40;
/** Version 5, which today's editors write. Allegro refuses all that are later than the first. */
const LATEST_HEADER_SIZE = 124;
const MASKS_SIZE = 12;
const PIXELS_PER_METRE = 2834;

const PLAIN = 0;
const RLE8 = 1;
const RLE4 = 2;
const BITFIELDS = 3;

const paddedPitch = (w: number, bits: number): number => Math.ceil((w * bits) / 32) * 4;

type Pixels = Pick<Rows, 'depth' | 'convert'>;

function plainPixels(bits: number): Pixels {
  if (bits === 16) return { depth: 16, convert: regroup(15, 16) };
  if (bits === 24) return { depth: 24 };
  // As in Allegro, the fourth byte is never taken for alpha.
  if (bits === 32) return { depth: 32, convert: reorder('bgr0', 'bgra') };
  demand([1, 2, 4, 8].includes(bits), `${bits} bits a pixel are not supported`);
  return { depth: 8, convert: spread(bits) };
}

function maskedPixels(bits: number, masks: Reader): Pixels {
  const [red, , blue] = [masks.i32le(), masks.i32le(), masks.i32le()];
  if (bits === 16 && blue === 0x1f && red === 0x7c00) return { depth: 15, convert: regroup(15, 15) };
  if (bits === 16 && blue === 0x1f && red === 0xf800) return { depth: 16 };
  if (bits === 32 && blue === 0xff && red === 0xff0000) return plainPixels(32);
  throw new FormatError('its colour masks are not 555, 565 or 888');
}

function readRuns(reader: Reader, w: number, h: number, bits: number): BITMAP {
  return fillNewBitmap(8, w, h, ({ address }) => {
    u8.fill(0, address, address + w * h);
    const decoder: Decoder = (...at) => imageRunsKernel().expandBmp(...at, address, w, bits);
    withScratch(8, (cursor) => {
      i32[cursor >> 2] = i32[(cursor >> 2) + 1] = 0;
      demand(decodeUntil(reader, decoder, cursor, h), CUT_SHORT);
    });
  });
}

function parseBmp(reader: Reader): Picture {
  demand(reader.tag(2) === 'BM', 'it is not a BMP file');
  reader.skip(8);
  const pixelsOffset = reader.i32le();
  const headerSize = reader.i32le();
  const isOs2 = headerSize === OS2_HEADER_SIZE;
  const isWindows = headerSize >= WINDOWS_HEADER_SIZE && headerSize <= LATEST_HEADER_SIZE;
  demand(isOs2 || isWindows, `a header of ${headerSize} bytes is not supported`);
  const w = isOs2 ? reader.u16le() : reader.i32le();
  const signedHeight = isOs2 ? reader.u16le() : reader.i32le();
  reader.skip(2);
  const bits = reader.u16le();
  const compression = isOs2 ? PLAIN : reader.i32le();
  if (isWindows) reader.skip(20);

  // What lies before the pixels: the masks, the rest of a later header, and the palette.
  const basicSize = Math.min(headerSize, WINDOWS_HEADER_SIZE);
  const least = Math.max(headerSize - basicSize, compression === BITFIELDS ? MASKS_SIZE : 0);
  const rest = reader.take(Math.max(pixelsOffset - FILE_HEADER_SIZE - basicSize, least));
  const colors = fromBgr(rest.subarray(least), isOs2 ? 3 : 4);

  if (compression === RLE8 || compression === RLE4) {
    return { bmp: readRuns(reader, w, signedHeight, compression === RLE8 ? 8 : 4), colors };
  }
  demand(compression === PLAIN || compression === BITFIELDS, `compression ${compression} is not supported`);
  const { depth, convert } = compression === PLAIN ? plainPixels(bits) : maskedPixels(bits, new Reader(rest));
  const [h, pitch] = [Math.abs(signedHeight), paddedPitch(w, bits)];
  return { bmp: readRows(reader, { w, h, depth, pitch, convert, isBottomUp: signedHeight > 0 }), colors };
}

function encodeBmp(original: BITMAP, pal: ConstPalette): Uint8Array {
  return withByteChannels(original, (bmp) => {
    const bits = Math.min(bmp.depth, 24);
    const colorCount = bits === 8 ? 256 : 0;
    const offset = FILE_HEADER_SIZE + WINDOWS_HEADER_SIZE + 4 * colorCount;
    const size = paddedPitch(bmp.w, bits) * bmp.h;
    const file = new Writer().text('BM');
    for (const field of [offset + size, 0, offset, WINDOWS_HEADER_SIZE, bmp.w, bmp.h]) file.i32le(field);
    file.u16le(1).u16le(bits);
    for (const field of [PLAIN, size, PIXELS_PER_METRE, PIXELS_PER_METRE, colorCount, colorCount])
      file.i32le(field);
    if (colorCount) file.append(paletteBytes(pal, 'bgr0'));
    const convert = bmp.depth === 32 ? reorder('bgra', 'bgr') : undefined;
    writeRows(bmp, file.reserve(size), { pixelSize: BYTES_PER_PIXEL(bits), isBottomUp: true, convert });
    return file.bytes;
  });
}

/** `load_bitmap` for a BMP file, whatever its name. */
export function load_bmp(filename: string, pal: PALETTE | null): BITMAP | null {
  return loadPicture('load_bmp', filename, pal, parseBmp);
}

/** `load_bmp` from an open file, which is left just after the image. */
export function load_bmp_pf(f: PACKFILE, pal: PALETTE | null): BITMAP | null {
  return loadPicture('load_bmp_pf', f, pal, parseBmp);
}

/** `save_bitmap` as a BMP file. A truecolor bitmap is saved with 24 bits. */
export function save_bmp(filename: string, bmp: BITMAP, pal: ConstPalette | null): number {
  return savePicture('save_bmp', filename, bmp, pal, encodeBmp);
}

/** `save_bmp` to an open file. */
export function save_bmp_pf(f: PACKFILE, bmp: BITMAP, pal: ConstPalette | null): number {
  return savePicture('save_bmp_pf', f, bmp, pal, encodeBmp);
}
