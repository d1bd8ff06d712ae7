// Blending one colour into a bitmap, for DRAW_MODE_TRANS. The caller has clipped.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { scratch } from '../blit/scratch.ts';
import { pixelAddress, readPixel, writePixel } from '../draw/pixel.ts';
import { type Painter, blenderFor, blending } from './blender.ts';
import { COLOR_ON_BITMAP, NO_MASK } from './codes.ts';

const CALL = 'DRAW_MODE_TRANS';

function solidPainter(depth: number, color: number): Painter {
  const { amount } = blending;
  return blenderFor(depth, CALL).prepare({
    operands: COLOR_ON_BITMAP,
    depth,
    color,
    amount,
    mask: NO_MASK,
    isMirrored: false,
    fromSize: 0,
  });
}

export function blendRect(bmp: BITMAP, x: number, y: number, w: number, h: number, color: number): void {
  solidPainter(bmp.depth, color).rows(0, 0, pixelAddress(bmp, x, y), bmp.pitch, w, h);
}

/** `list` is the address of `count` pairs: the address of a run's first pixel, and its length. */
export function blendRuns(bmp: BITMAP, list: number, count: number, color: number): void {
  solidPainter(bmp.depth, color).runs(0, list, count);
}

export function blendPixel({ depth }: BITMAP, address: number, color: number): void {
  blenderFor(depth, CALL).pixel(depth, color, blending.amount, address);
}

/** What the current blender makes of two 24-bit colours. */
export function blendPixel24(x: number, y: number, call: string): number {
  const cell = scratch(4, call);
  writePixel(cell, 24, y);
  blenderFor(24, call).pixel(24, x, blending.amount, cell);
  return readPixel(cell, 24);
}
