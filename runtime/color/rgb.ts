// The RGB and PALETTE structs, and their packed form.

import { i32 } from '../core/memory.ts';

/** The number of colours in a palette. */
export const PAL_SIZE = 256;
export const LAST_COLOR = 255;

/** A palette entry. Each level runs from 0 to 63. */
export interface RGB {
  r: number;
  g: number;
  b: number;
}

/** The 256 entries of a palette. */
export type PALETTE = RGB[];

/** A palette that a call only reads, such as `default_palette`. */
export type ConstPalette = readonly Readonly<RGB>[];

/** Makes a palette entry from its levels, or copies one. Missing levels are zero. */
export function RGB(r?: number, g?: number, b?: number, filler?: number): RGB;
export function RGB(fields: Partial<RGB>): RGB;
export function RGB(r: number | Partial<RGB> = 0, g = 0, b = 0): RGB {
  return typeof r === 'object' ? RGB(r.r, r.g, r.b) : { r: r & 255, g: g & 255, b: b & 255 };
}

/** Makes a palette: black, or a copy of the given entries and black after them. */
export function PALETTE(entries: ConstPalette = []): PALETTE {
  return Array.from({ length: PAL_SIZE }, (_, index) => RGB(entries[index]));
}

/** An entry as the memory holds it: a byte for each level, red lowest. */
export function packRgb({ r, g, b }: Readonly<RGB>): number {
  return (r & 255) | ((g & 255) << 8) | ((b & 255) << 16);
}

/** Copies entries of a palette, which has been checked, to the packed palette at `address`. */
export function storePalette(pal: ConstPalette, address: number, from = 0, to = LAST_COLOR): void {
  for (let index = from; index <= to; index++) i32[(address >> 2) + index] = packRgb(pal[index]);
}

export function unpackRgb(packed: number, into: RGB): void {
  into.r = packed & 255;
  into.g = (packed >> 8) & 255;
  into.b = (packed >> 16) & 255;
}

/** Throws in the name of `call` unless `pal` has the entries `from` to `to`. */
export function checkPalette(pal: ConstPalette, call: string, from = 0, to = LAST_COLOR): void {
  if (from > to) return;
  checkIndex(from, call);
  checkIndex(to, call);
  if (!pal?.[from] || !pal[to]) {
    throw new Error(`${call}: the palette lacks the entries ${from} to ${to}; make one with PALETTE()`);
  }
}

export function checkIndex(index: number, call: string): void {
  if (index >>> 0 >= PAL_SIZE) throw new Error(`${call}: ${index} is not a palette index; use 0 to 255`);
}
