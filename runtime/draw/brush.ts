// A brush is what a drawing mode does to the pixels that a primitive covers. The translucent and
// patterned ones are made by `drawing_mode`, so only a program that calls it bundles them.

import { type BITMAP, BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { fillKernel } from '../compiled/fill.ts';
import type { Flag } from '../core/types.ts';
import { pixelAddress, readPixel, writePixel } from './pixel.ts';

/** All that a brush is given has been clipped already. `call` is the name for its errors. */
export interface Brush {
  fillRect(bmp: BITMAP, x: number, y: number, w: number, h: number, color: number, call: string): void;
  plot(bmp: BITMAP, x: number, y: number, color: number, call: string): void;
  /** Paints `count` pairs of an address and a length. The rasterisers need none for solid or XOR. */
  fillRuns?(bmp: BITMAP, runs: number, count: number, color: number, call: string): void;
}

export function fillSolid(bmp: BITMAP, x: number, y: number, w: number, h: number, color: number): void {
  const at = pixelAddress(bmp, x, y);
  const size = BYTES_PER_PIXEL(bmp.depth);
  if (h === 1) fillKernel().fillRow(at, w, size, color);
  else fillKernel().fillRect(at, bmp.pitch, w, h, size, color);
}

/** Hot paths test for this one and skip it, since a call through `brush` slows once others have been used. */
export const solidBrush: Brush = {
  fillRect: fillSolid,
  plot: (bmp, x, y, color) => writePixel(pixelAddress(bmp, x, y), bmp.depth, color),
};

export const xorBrush: Brush = {
  fillRect(bmp, x, y, w, h, color) {
    fillKernel().xorRect(pixelAddress(bmp, x, y), bmp.pitch, w, h, BYTES_PER_PIXEL(bmp.depth), color);
  },
  plot(bmp, x, y, color) {
    const address = pixelAddress(bmp, x, y);
    writePixel(address, bmp.depth, readPixel(address, bmp.depth) ^ color);
  },
};

/** The brush of the current drawing mode. */
export let brush: Brush = solidBrush;

export function useBrush(next: Brush): void {
  brush = next;
}

/** Makes the primitives overwrite what is there, as they do at first. */
export function solid_mode(): void {
  brush = solidBrush;
}

/** Makes the primitives XOR their colour into what is there or, if `on` is false, overwrite it. */
export function xor_mode(on: Flag): void {
  brush = on ? xorBrush : solidBrush;
}
