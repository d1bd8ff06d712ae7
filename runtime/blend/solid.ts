// Blending one colour into a bitmap, for DRAW_MODE_TRANS. The caller has clipped.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { setBlock, setRuns } from '../blit/block.ts';
import { pixelAddress } from '../draw/pixel.ts';
import { blenderFor, blending } from './blender.ts';
import { COLOR_ON_BITMAP, NO_MASK } from './codes.ts';
import { setStyle } from './style.ts';

const CALL = 'DRAW_MODE_TRANS';

function paintSolid(depth: number, color: number): void {
  setStyle(COLOR_ON_BITMAP, depth, color, blending.amount, NO_MASK, false, 0);
  blenderFor(depth, CALL).paint(depth, false);
}

export function blendRect(bmp: BITMAP, x: number, y: number, w: number, h: number, color: number): void {
  setBlock(0, 0, pixelAddress(bmp, x, y), bmp.pitch, w, h);
  paintSolid(bmp.depth, color);
}

/** `list` is the address of `count` pairs: the address of a run's first pixel, and its length. */
export function blendRuns(bmp: BITMAP, list: number, count: number, color: number): void {
  setRuns(0, list, count);
  paintSolid(bmp.depth, color);
}

export function blendPixel({ depth }: BITMAP, address: number, color: number): void {
  blenderFor(depth, CALL).pixel(depth, color, blending.amount, address);
}
