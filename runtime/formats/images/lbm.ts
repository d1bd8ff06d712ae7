// Deluxe Paint's IFF files: ILBM, in planes of one bit, and PBM, with a byte for each pixel.

import type { BITMAP } from '../../bitmap/bitmap.ts';
import type { PALETTE } from '../../color/rgb.ts';
import { imageRowsKernel } from '../../compiled/image-rows.ts';
import { imageRunsKernel } from '../../compiled/image-runs.ts';
import { demand } from '../../files/failure.ts';
import { Reader } from '../../files/reader.ts';
import { type Picture, loadPicture } from './picture.ts';
import { type Rows, readRows } from './read-rows.ts';

const HAS_MASK_PLANE = 1;
/** Allegro means to clear the whole palette, but reaches only this many entries. */
const CLEARED_COLORS = 192;

const roundUpToEven = (size: number): number => size + (size & 1);

function describeRows(header: Reader, isPlanar: boolean): Rows {
  const [w, h] = [header.u16be(), header.u16be()];
  header.skip(4);
  const [planes, masking, compression] = header.take(3);
  demand(planes >= 1 && planes <= 8, `${planes} planes are not supported`);
  demand(compression <= 1, `compression ${compression} is not supported`);
  const planePitch = roundUpToEven(Math.ceil(w / 8));
  return {
    w,
    h,
    depth: 8,
    pitch: isPlanar ? planePitch * (planes + Number(masking === HAS_MASK_PLANE)) : roundUpToEven(w),
    convert: isPlanar ? (...row) => imageRowsKernel().mergeBitPlanes(...row, planes, planePitch) : undefined,
    decoder: compression ? (...at) => imageRunsKernel().expandLbm(...at) : undefined,
  };
}

function parseLbm(reader: Reader): Picture {
  const [form, , kind] = [reader.tag(4), reader.skip(4), reader.tag(4)];
  demand(form === 'FORM' && (kind === 'ILBM' || kind === 'PBM '), 'it is not an LBM file');
  const chunks = new Map<string, Uint8Array>();
  while (chunks.size < 3) {
    const [name, size] = [reader.tag(4), reader.i32be()];
    // As in Allegro, the size of the pixels is not trusted.
    const isLast = name === 'BODY' && chunks.size === 2;
    const bytes = reader.take(isLast ? reader.left : size);
    if (name === 'BMHD' || name === 'CMAP' || name === 'BODY') chunks.set(name, bytes);
    if (size & 1 && reader.has(1)) reader.skip(1);
  }
  const palette = chunks.get('CMAP')!;
  const colors = new Uint8Array(Math.max(palette.length, 3 * CLEARED_COLORS));
  colors.set(palette);
  const rows = describeRows(new Reader(chunks.get('BMHD')!), kind === 'ILBM');
  return { bmp: readRows(new Reader(chunks.get('BODY')!), rows), colors };
}

/** `load_bitmap` for an LBM file of up to 256 colours, whatever its name. */
export function load_lbm(filename: string, pal: PALETTE | null): BITMAP | null {
  return loadPicture('load_lbm', filename, pal, parseLbm);
}
