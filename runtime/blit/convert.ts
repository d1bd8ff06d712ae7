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
import { getBlock, setBlock } from './block.ts';
import { scratch } from '../core/scratch.ts';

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

/** Three eighths of an error, toward zero. */
function share(error: number): number {
  return ((3 * error) / 8) | 0;
}

/**
 * Matches each pixel to the palette. Dithering passes on its error: 3/8 to the right, 3/8 down, and 1/4
 * down and to the right. As in Allegro, what a row's end passes to the right goes to the next one's start.
 */
function quantize(fromDepth: number, isDithered: boolean, nearMask: number): void {
  const { from, fromPitch, to, toPitch, w, h } = getBlock();
  const row = scratch(16 * w, 'blit') >> 2;
  const fromAbove = row + w;
  i32.fill(0, fromAbove, fromAbove + 3 * w);
  let lastR = 0;
  let lastG = 0;
  let lastB = 0;
  for (let y = 0; y < h; y++) {
    setBlock(from + y * fromPitch, 0, row << 2, 0, w, 1);
    convertKernel().convert(0, false, SOLID_PINK, fromDepth, 32);
    for (let x = 0, above = fromAbove; x < w; x++, above += 3) {
      const rgb = i32[row + x];
      const r = CLAMP(0, getr24(rgb) + i32[above] + share(lastR), 255);
      const g = CLAMP(0, getg24(rgb) + i32[above + 1] + share(lastG), 255);
      const b = CLAMP(0, getb24(rgb) + i32[above + 2] + share(lastB), 255);
      const entry = makecol8(r, g, b);
      u8[to + y * toPitch + x] = nearMask === NONE ? entry : rgb === MASK_COLOR_32 ? 0 : entry || nearMask;
      if (!isDithered) continue;
      if (x === 0) lastR = lastG = lastB = 0;
      i32[above] = ((lastR / 4) | 0) + share((lastR = r - getr8(entry)));
      i32[above + 1] = ((lastG / 4) | 0) + share((lastG = g - getg8(entry)));
      i32[above + 2] = ((lastB / 4) | 0) + share((lastB = b - getb8(entry)));
    }
  }
}

/** Copies the block from one depth to another. */
export function convertBlock(fromDepth: number, depth: number): void {
  const flags = get_color_conversion();
  const nearMask = flags & COLORCONV_KEEP_TRANS ? nearMaskColor(depth) : NONE;
  if (fromDepth === 8) {
    const table = nearMask === NONE ? expandedPalette(depth) : transparentPalette(depth, nearMask);
    return convertKernel().expand(table, false, depth);
  }
  const rgbMap = depth === 8 ? (colorVariables.rgb_map?.address ?? 0) : 0;
  const isDiffused = (flags & COLORCONV_DITHER_PAL) !== 0;
  if (depth === 8 && (isDiffused || !rgbMap)) return quantize(fromDepth, isDiffused, nearMask);
  const isDithered = (flags & COLORCONV_DITHER_HI) !== 0 && fromDepth > 16 && (depth === 15 || depth === 16);
  convertKernel().convert(rgbMap, isDithered, nearMask, fromDepth, depth);
}
