// What the TypeScript of a case can use: the twin of support.h.

import { type BITMAP, BYTES_PER_PIXEL, bitmap_mask_color, create_bitmap_ex } from '../../index.ts';

const watched: Uint8Array[] = [];
// In a typed array, since a variable would box every value past 31 bits.
const kept = new Int32Array(1);
let seed = 1;

/** The next unsigned 32-bit number of a sequence that starts afresh for each case. */
export function noise(): number {
  seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
  const mixed = Math.imul(seed ^ (seed >>> 16), 0x45d9f3b);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Makes an integer part of the output, so that it is compared and its work cannot be optimised away. */
export function keep(value: number): void {
  kept[0] = Math.imul(kept[0], 31) + (value | 0);
}

/** Makes some memory part of the output. */
export function watch({ buffer, byteOffset, byteLength }: ArrayBufferView): void {
  watched.push(new Uint8Array(buffer, byteOffset, byteLength));
}

/** 256 random numbers from `min` to `max`, to index with `i & 255`. */
export function spots(min: number, max: number): Int32Array {
  return new Int32Array(256).map(() => min + (noise() % (max - min + 1)));
}

function store({ dat, depth }: BITMAP, at: number, pixel: number): void {
  const size = BYTES_PER_PIXEL(depth);
  for (let byte = 0; byte < size; byte++) dat[at * size + byte] = pixel >>> (8 * byte);
}

/** A bitmap of noise, which is part of the output. */
export function picture(depth: number, w: number, h: number): BITMAP {
  const bmp = create_bitmap_ex(depth, w, h);
  for (let at = 0; at < w * h; at++) store(bmp, at, noise() & (depth === 15 ? 0x7fff : -1));
  watch(bmp.dat);
  return bmp;
}

/** A `picture` of a ball: the corners have the mask colour. */
export function sprite(depth: number, w: number, h: number): BITMAP {
  const bmp = picture(depth, w, h);
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      const isOutside = ((2 * x + 1) / w - 1) ** 2 + ((2 * y + 1) / h - 1) ** 2 > 1;
      if (isOutside) store(bmp, y * w + x, bitmap_mask_color(bmp));
    }
  }
  return bmp;
}

export function checksum(): number {
  let sum = kept[0];
  for (const bytes of watched) {
    for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ bytes[at], 16777619);
  }
  return sum >>> 0;
}
