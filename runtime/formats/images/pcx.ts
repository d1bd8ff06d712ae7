// ZSoft's Paintbrush files, with 256 colours or with three planes.

import { type BITMAP, BYTES_PER_PIXEL } from '../../bitmap/bitmap.ts';
import { destroy_bitmap } from '../../bitmap/create.ts';
import type { ConstPalette, PALETTE } from '../../color/rgb.ts';
import { imageRowsKernel } from '../../compiled/image-rows.ts';
import { imageRunsKernel } from '../../compiled/image-runs.ts';
import { pcxPackKernel } from '../../compiled/pcx-pack.ts';
import { u8 } from '../../core/memory.ts';
import { withScratch } from '../../files/decode.ts';
import { FormatError, demand } from '../../files/failure.ts';
import type { PACKFILE } from '../../files/packfile.ts';
import { CUT_SHORT, type Reader } from '../../files/reader.ts';
import { Writer } from '../../files/writer.ts';
import { type Picture, loadPicture } from './picture.ts';
import { readRows } from './read-rows.ts';
import { paletteBytes, savePicture, withByteChannels } from './write-rows.ts';

const SIGNATURE = 10;
/** The first version that ends with a palette of 256 colours. */
const VERSION = 5;
const RUN_LENGTH = 1;
const COLOR = 1;
const GREYSCALE = 2;
const PALETTE_MARK = 12;
const PALETTE_SIZE = 768;
const HEADER_PALETTE_SIZE = 48;

/** Steps to just after the mark that comes before the palette, and says whether there is one. */
function findPalette(reader: Reader): boolean {
  while (reader.has(1)) if (reader.u8() === PALETTE_MARK) return true;
  return false;
}

function parsePcx(reader: Reader): Picture {
  const [signature, version, , bits] = reader.take(4);
  demand(signature === SIGNATURE, 'it is not a PCX file');
  demand(bits === 8, `${bits} bits a plane are not supported`);
  const [left, top, right, bottom] = [reader.u16le(), reader.u16le(), reader.u16le(), reader.u16le()];
  reader.skip(4);
  const headerColors = reader.take(HEADER_PALETTE_SIZE);
  const [, planes] = reader.take(2);
  const planePitch = reader.u16le();
  const needsPalette = reader.u16le() !== GREYSCALE && version >= VERSION;
  reader.skip(58);
  demand(planes === 1 || planes === 3, `${planes} planes are not supported`);

  const [w, h, pitch] = [right - left + 1, bottom - top + 1, planes * planePitch];
  demand(w <= planePitch, 'its rows are shorter than its width');
  const bmp = readRows(reader, {
    w,
    h,
    depth: 8 * planes,
    pitch,
    decoder: (...at) => imageRunsKernel().expandPcx(...at, pitch),
    convert: planes === 1 ? undefined : (...row) => imageRowsKernel().mergeColorPlanes(...row, planePitch),
  });
  const hasPalette = planes === 1 && findPalette(reader);
  if (hasPalette && reader.has(PALETTE_SIZE)) return { bmp, colors: reader.take(PALETTE_SIZE) };
  if (planes === 3 || (!hasPalette && !needsPalette)) return { bmp, colors: headerColors };
  destroy_bitmap(bmp);
  throw new FormatError(CUT_SHORT);
}

function writeRuns(file: Writer, bmp: BITMAP, planes: number): void {
  const kernel = pcxPackKernel();
  const size = bmp.w * planes;
  withScratch(3 * size, (planar) => {
    const packed = planar + size;
    for (let y = 0, row = bmp.address; y < bmp.h; y++, row += bmp.pitch) {
      if (planes > 1) kernel.splitColorPlanes(row, planar, bmp.w, BYTES_PER_PIXEL(bmp.depth));
      const from = planes > 1 ? planar : row;
      file.append(u8.subarray(packed, kernel.packRow(from, from + size, packed)));
    }
  });
}

function encodePcx(bmp: BITMAP, pal: ConstPalette): Uint8Array {
  const { w, h } = bmp;
  const planes = bmp.depth === 8 ? 1 : 3;
  const colors = paletteBytes(pal, 'rgb');
  const file = new Writer().append([SIGNATURE, VERSION, RUN_LENGTH, 8]);
  for (const field of [0, 0, w - 1, h - 1, 320, 200]) file.u16le(field);
  file.append(colors.subarray(0, HEADER_PALETTE_SIZE)).append([0, planes]);
  for (const field of [w, COLOR, w, h]) file.u16le(field);
  file.zeros(54);
  withByteChannels(bmp, (source) => writeRuns(file, source, planes));
  if (planes === 1) file.u8(PALETTE_MARK).append(colors);
  return file.bytes;
}

/** `load_bitmap` for a PCX file, whatever its name. */
export function load_pcx(filename: string, pal: PALETTE | null): BITMAP | null {
  return loadPicture('load_pcx', filename, pal, parsePcx);
}

/** `load_pcx` from an open file, which is left just after the image. */
export function load_pcx_pf(f: PACKFILE, pal: PALETTE | null): BITMAP | null {
  return loadPicture('load_pcx_pf', f, pal, parsePcx);
}

/** `save_bitmap` as a PCX file. A truecolor bitmap is saved with 24 bits. */
export function save_pcx(filename: string, bmp: BITMAP, pal: ConstPalette | null): number {
  return savePicture('save_pcx', filename, bmp, pal, encodePcx);
}

/** `save_pcx` to an open file. */
export function save_pcx_pf(f: PACKFILE, bmp: BITMAP, pal: ConstPalette | null): number {
  return savePicture('save_pcx_pf', f, bmp, pal, encodePcx);
}
