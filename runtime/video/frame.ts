// Turns pixels into the RGBA that a canvas or a PNG takes.

import { type BITMAP, BYTES_PER_PIXEL, checkBitmap } from '../bitmap/bitmap.ts';
import { CURRENT_PALETTE, DAC_PALETTE } from '../color/addresses.ts';
import { rgbaKernel } from '../compiled/rgba.ts';
import { u8 } from '../core/memory.ts';
import { Scratch } from '../core/scratch.ts';
import { type View, display } from './display.ts';

/** An opaque picture. `rgba` is a view of a buffer that the next rendering reuses. */
export interface Frame {
  readonly w: number;
  readonly h: number;
  readonly rgba: Uint8Array<ArrayBuffer>;
}

/** The kernel writes whole vectors, so it may run this far past the last pixel. */
const SPILL = 64;

const frameArea = /* @__PURE__ */ new Scratch();

function render({ page, x, y }: View, w: number, h: number, palette: number): Frame {
  const size = w * h * 4;
  const buffer = frameArea.reserve(size + SPILL, 'showing a frame');
  const source = page.address + y * page.pitch + x * BYTES_PER_PIXEL(page.depth);
  rgbaKernel().render(source, page.pitch, page.depth, palette, buffer, w, h);
  return { w, h, rgba: u8.subarray(buffer, buffer + size) };
}

/** What the monitor shows, or `null` in text mode. */
export function renderFrame(): Frame | null {
  return display ? render(display.shown, display.w, display.h, DAC_PALETTE) : null;
}

/** Any bitmap, through the current palette if it has 8 bits. */
export function renderBitmap(bmp: BITMAP): Frame {
  checkBitmap(bmp, 'renderBitmap');
  return render({ page: bmp, x: 0, y: 0 }, bmp.w, bmp.h, CURRENT_PALETTE);
}
