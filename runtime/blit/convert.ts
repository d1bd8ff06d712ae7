// Copying between bitmaps of different depths, by the `COLORCONV_*` flags in force.

import { MASK_COLOR_32, maskColor } from '../bitmap/depth.ts';
import {
  COLORCONV_DITHER_HI,
  COLORCONV_DITHER_PAL,
  COLORCONV_KEEP_TRANS,
  get_color_conversion,
} from '../color/conversion.ts';
import { makecol8 } from '../color/match.ts';
import { expandedPalette } from '../color/palette.ts';
import { getb8, getg8, getr8, makecol_depth } from '../color/pixel.ts';
import { PAL_SIZE } from '../color/rgb.ts';
import { getb24, getg24, getr24 } from '../color/truecolor.ts';
import { colorVariables } from '../color/variables.ts';
import { convertKernel } from '../compiled/convert.ts';
import { CLAMP } from '../core/macros.ts';
import { i32, u8 } from '../core/memory.ts';
import type { Block } from './block.ts';
import { scratch } from './scratch.ts';

const NONE = -1;

/** The mask's pink, told apart from it by an alpha. */
const SOLID_PINK = 0x1ff00ff;

/** What a solid pixel becomes if it would turn into the mask colour: pink with the least green. */
function nearMaskColor(depth: number): number {
  if (depth === 8) return makecol8(255, colorVariables.rgb_map ? 8 : 4, 255);
  return makecol_depth(depth, 255, depth === 15 ? 8 : depth === 16 ? 4 : 1, 255);
}

/** The address of a copy of the expanded palette in which entry 0, and no other, is transparent. */
function transparentPalette(depth: number, nearMask: number): number {
  const colors = expandedPalette(depth) >> 2;
  const copy = scratch(PAL_SIZE * 4, 'blit') >> 2;
  const mask = maskColor(depth);
  i32[copy] = mask;
  for (let index = 1; index < PAL_SIZE; index++) {
    i32[copy + index] = i32[colors + index] === mask ? nearMask : i32[colors + index];
  }
  return copy << 2;
}

/** Picks the palette entry for an RGB colour in column `x`. Pixels come in reading order. */
type Quantizer = (rgb: number, x: number) => number;

function nearestEntry(): Quantizer {
  let last = NONE;
  let entry = 0;
  return (rgb) => {
    if (rgb !== last) entry = makecol8(getr24(rgb), getg24(rgb), getb24(rgb));
    last = rgb;
    return entry;
  };
}

/**
 * Passes on each pixel's error: 3/8 to the right, 3/8 down, and 1/4 down and to the right. As in
 * Allegro, what the end of a row passes to the right goes to the start of the next.
 */
function errorDiffusion(w: number): Quantizer {
  const fromAbove = new Int32Array(3 * w);
  const lastErrors = new Int32Array(3);
  const share = (error: number): number => ((3 * error) / 8) | 0;
  const wanted = (level: number, x: number, channel: number): number =>
    CLAMP(0, level + fromAbove[3 * x + channel] + share(lastErrors[channel]), 255);
  const spread = (error: number, x: number, channel: number): void => {
    fromAbove[3 * x + channel] = share(error) + (x && (lastErrors[channel] / 4) | 0);
    lastErrors[channel] = error;
  };
  return (rgb, x) => {
    const r = wanted(getr24(rgb), x, 0);
    const g = wanted(getg24(rgb), x, 1);
    const b = wanted(getb24(rgb), x, 2);
    const entry = makecol8(r, g, b);
    spread(r - getr8(entry), x, 0);
    spread(g - getg8(entry), x, 1);
    spread(b - getb8(entry), x, 2);
    return entry;
  };
}

function quantize(
  { from, fromPitch, to, toPitch, w, h }: Block,
  fromDepth: number,
  pick: Quantizer,
  nearMask: number,
): void {
  const row = scratch(4 * w, 'blit');
  for (; h > 0; h--, from += fromPitch, to += toPitch) {
    convertKernel().convert(0, false, SOLID_PINK, fromDepth, from, 0, 32, row, 0, w, 1);
    for (let x = 0; x < w; x++) {
      const rgb = i32[(row >> 2) + x];
      const entry = pick(rgb, x);
      u8[to + x] = nearMask === NONE ? entry : rgb === MASK_COLOR_32 ? 0 : entry || nearMask;
    }
  }
}

/** Copies a block from one depth to another. */
export function convertBlock(block: Block, fromDepth: number, depth: number): void {
  const { from, fromPitch, to, toPitch, w, h } = block;
  const flags = get_color_conversion();
  const nearMask = flags & COLORCONV_KEEP_TRANS ? nearMaskColor(depth) : NONE;
  if (fromDepth === 8) {
    const table = nearMask === NONE ? expandedPalette(depth) : transparentPalette(depth, nearMask);
    return convertKernel().expand(table, false, from, fromPitch, depth, to, toPitch, w, h);
  }
  const rgbMap = depth === 8 ? (colorVariables.rgb_map?.address ?? 0) : 0;
  if (depth === 8 && flags & COLORCONV_DITHER_PAL)
    return quantize(block, fromDepth, errorDiffusion(w), nearMask);
  if (depth === 8 && !rgbMap) return quantize(block, fromDepth, nearestEntry(), nearMask);
  const isDithered = (flags & COLORCONV_DITHER_HI) !== 0 && fromDepth > 16 && (depth === 15 || depth === 16);
  convertKernel().convert(rgbMap, isDithered, nearMask, fromDepth, from, fromPitch, depth, to, toPitch, w, h);
}
