// Truevision's Targa files.

import { hasAlpha } from '../../bitmap/alpha.ts';
import { type BITMAP, BYTES_PER_PIXEL } from '../../bitmap/bitmap.ts';
import type { ConstPalette, PALETTE } from '../../color/rgb.ts';
import { imageRunsKernel } from '../../compiled/image-runs.ts';
import { demand } from '../../files/failure.ts';
import type { PACKFILE } from '../../files/packfile.ts';
import type { Reader } from '../../files/reader.ts';
import { Writer } from '../../files/writer.ts';
import { regroup } from './layouts.ts';
import { type Picture, fromBgr, greys, loadPicture } from './picture.ts';
import { readRows } from './read-rows.ts';
import { paletteBytes, savePicture, writeRows } from './write-rows.ts';

const INDEXED = 1;
const TRUECOLOR = 2;
const GREYSCALE = 3;
/** Added to one of those three. */
const RUN_LENGTH = 8;
const TOP_DOWN = 0x20;

function readColors(reader: Reader, count: number, bits: number): Uint8Array {
  if (bits === 24 || bits === 32) return fromBgr(reader.take((count * bits) / 8), bits / 8);
  demand(bits === 15 || bits === 16, `palette entries of ${bits} bits are not supported`);
  const entries = Array.from({ length: count }, () => reader.u16le());
  return Uint8Array.from(entries.flatMap((entry) => [10, 5, 0].map((shift) => (entry >> shift) << 3)));
}

function parseTga(reader: Reader): Picture {
  const [idSize, paletteCount, type] = reader.take(3);
  // As in Allegro, a palette starts at entry 0 whatever the header says.
  reader.skip(2);
  const [colorCount, colorBits] = [reader.u16le(), reader.u8()];
  reader.skip(4);
  const [w, h, bits, flags] = [reader.u16le(), reader.u16le(), reader.u8(), reader.u8()];
  const kind = type & 7;
  demand(
    kind >= INDEXED && kind <= GREYSCALE && paletteCount === Number(kind === INDEXED),
    'it is not a TGA image',
  );
  demand(
    kind === TRUECOLOR ? [15, 16, 24, 32].includes(bits) : bits === 8,
    `${bits} bits a pixel are not supported`,
  );
  reader.skip(idSize);

  const colors =
    kind === INDEXED
      ? readColors(reader, colorCount, colorBits)
      : kind === GREYSCALE
        ? greys(256)
        : undefined;
  const pixelSize = BYTES_PER_PIXEL(bits);
  const bmp = readRows(reader, {
    w,
    h,
    depth: bits === 16 ? 15 : bits,
    pitch: w * pixelSize,
    isBottomUp: !(flags & TOP_DOWN),
    convert: pixelSize === 2 ? regroup(15, 15) : undefined,
    decoder: type & RUN_LENGTH ? (...at) => imageRunsKernel().expandTga(...at, pixelSize) : undefined,
  });
  return { bmp, colors, hasAlpha: bits === 32 };
}

function encodeTga(bmp: BITMAP, pal: ConstPalette): Uint8Array {
  const { w, h, depth } = bmp;
  const pixelSize = BYTES_PER_PIXEL(depth);
  const file = new Writer();
  if (depth === 8) file.append([0, 1, INDEXED]).u16le(0).u16le(256).u8(24);
  else file.append([0, 0, TRUECOLOR]).zeros(5);
  const alphaBits = hasAlpha(bmp) ? 8 : 0;
  file
    .zeros(4)
    .u16le(w)
    .u16le(h)
    .append([8 * pixelSize, alphaBits]);
  if (depth === 8) file.append(paletteBytes(pal, 'bgr'));
  const convert = depth === 15 || depth === 16 ? regroup(depth, 15) : undefined;
  writeRows(bmp, file.reserve(w * h * pixelSize), { pixelSize, isBottomUp: true, convert });
  return file.bytes;
}

/** `load_bitmap` for a TGA file, whatever its name. */
export function load_tga(filename: string, pal: PALETTE | null): BITMAP | null {
  return loadPicture('load_tga', filename, pal, parseTga);
}

/** `load_tga` from an open file, which is left just after the image. */
export function load_tga_pf(f: PACKFILE, pal: PALETTE | null): BITMAP | null {
  return loadPicture('load_tga_pf', f, pal, parseTga);
}

/** `save_bitmap` as a TGA file. A 32-bit bitmap keeps its alpha, and a 16-bit one is saved with 15 bits. */
export function save_tga(filename: string, bmp: BITMAP, pal: ConstPalette | null): number {
  return savePicture('save_tga', filename, bmp, pal, encodeTga);
}

/** `save_tga` to an open file. */
export function save_tga_pf(f: PACKFILE, bmp: BITMAP, pal: ConstPalette | null): number {
  return savePicture('save_tga_pf', f, bmp, pal, encodeTga);
}
