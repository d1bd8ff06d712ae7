// Blending one colour into a bitmap, for DRAW_MODE_TRANS. The caller has clipped.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { setBlock, setRuns } from '../blit/block.ts';
import { i32, u16, u8 } from '../core/memory.ts';
import { pixelAddress } from '../draw/pixel.ts';
import { blending, colorMapAddress, paint, truecolorBlender } from './blender.ts';
import { COLOR_ON_BITMAP, NO_MASK, TRANS } from './codes.ts';
import { setStyle } from './style.ts';

const CALL = 'DRAW_MODE_TRANS';

function paintSolid(depth: number, color: number): void {
  setStyle(COLOR_ON_BITMAP, depth, color, blending.amount, NO_MASK, false, 0);
  paint(depth, false, CALL);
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

// The kernel's `mix` again, for one pixel: calling a kernel takes as long as Allegro's whole putpixel.

function mix32(x: number, y: number, amount: number): number {
  const weight = amount === 0 ? 0 : amount + 1;
  const redBlue = (y & 0xffffff) + (Math.imul((x & 0xff00ff) - (y & 0xff00ff), weight) >> 8);
  const green = (y & 0xff00) + (Math.imul((x & 0xff00) - (y & 0xff00), weight) >> 8);
  return (redBlue & 0xff00ff) | (green & 0xff00);
}

function mixHicolor(fields: number, x: number, y: number, amount: number): number {
  const under = (y | (y << 16)) & fields;
  const change = (((x & 0xffff) | (x << 16)) & fields) - under;
  const mixed = (under + (Math.imul(change, (amount + 1) >> 3) >> 5)) & fields;
  return mixed | (mixed >> 16);
}

export function blendPixel({ depth }: BITMAP, at: number, color: number): void {
  const { amount, code } = blending;
  if (depth === 8) u8[at] = u8[colorMapAddress(CALL) + ((color & 255) << 8) + u8[at]];
  else if (code !== TRANS || depth === 24) truecolorBlender(CALL).pixel(depth, color, amount, at);
  else if (depth === 32) i32[at >> 2] = mix32(color, i32[at >> 2], amount);
  else u16[at >> 1] = mixHicolor(depth === 16 ? 0x7e0f81f : 0x3e07c1f, color, u16[at >> 1], amount);
}
