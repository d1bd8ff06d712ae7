// The TypeScript half of the differential test: the twin of support.h.

import { crc32 } from 'node:zlib';
import { BITMAP, BYTES_PER_PIXEL, bitmap_mask_color } from '../../index.ts';

/** The bitmaps of the current scene, by slot. */
export const bitmaps: BITMAP[] = [];

let reported: number[] = [];
let reportsPixels = false;

/** What `action` reports. With `inDetail`, bitmaps report each pixel instead of a checksum. */
export function collectReports(action: () => void, inDetail: boolean): number[] {
  reported = [];
  reportsPixels = inDetail;
  action();
  return reported;
}

/** Has a number, a text or a bitmap's pixels compared with what C reports at the same point. */
export function report(value: unknown): void {
  if (value instanceof BITMAP) reportBitmap(value);
  else if (typeof value === 'string') reported.push(...Buffer.from(value));
  else reported.push(Number(value ?? 0));
}

/** The twin of `report_bytes(start, size)`: has a table compared by its checksum. */
export function reportBytes(bytes: NodeJS.ArrayBufferView): void {
  reported.push(crc32(bytes));
}

function reportBitmap(bmp: BITMAP): void {
  const size = BYTES_PER_PIXEL(bmp.depth);
  for (const row of bmp.line) {
    if (!reportsPixels) reportBytes(row);
    else for (let at = 0; at < row.length; at += size) reported.push(Buffer.from(row).readUIntLE(at, size));
  }
}

/** Reports all the pixels around a bitmap too, to catch drawing outside a sub-bitmap. */
export function reportRoot({ root }: BITMAP): void {
  if (reportsPixels) reportBitmap(root);
  else reportBytes(root.dat);
}

/** The twin of `noise(&seed)`: each call of the result gives the next unsigned 32-bit number. */
export function noise(seed: number): () => number {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x45d9f3b);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
}

/** Fills with noise and runs of the mask colour or, given `colors`, with only 1 to that number. */
export function fillBitmap(bmp: BITMAP, seed: number, colors: number): void {
  const next = noise(seed);
  const size = BYTES_PER_PIXEL(bmp.depth);
  const mask = bitmap_mask_color(bmp);
  let masked = false;
  for (const row of bmp.line) {
    for (let at = 0; at < row.length; at += size) {
      if (next() % (masked ? 4 : 10) === 0) masked = !masked;
      let pixel = colors ? 1 + (next() % colors) : next() & (bmp.depth === 15 ? 0x7fff : -1);
      if (masked && !colors) pixel = mask;
      for (let byte = 0; byte < size; byte++) row[at + byte] = pixel >>> (8 * byte);
    }
  }
}
