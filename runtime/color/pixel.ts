// Making and taking apart pixels of any depth.

import { colorDepth } from '../bitmap/depth.ts';
import { u8 } from '../core/memory.ts';
import { CURRENT_PALETTE } from './addresses.ts';
import { makecol8 } from './match.ts';
import * as truecolor from './truecolor.ts';

function paletteLevel(index: number, channel: number): number {
  return truecolor.scale6(u8[CURRENT_PALETTE + (index & 255) * 4 + channel]);
}

/** The pixel of a colour depth for levels from 0 to 255. */
export function makecol_depth(depth: number, r: number, g: number, b: number): number {
  if (depth === 32 || depth === 24) return truecolor.makecol24(r, g, b);
  if (depth === 16) return truecolor.makecol16(r, g, b);
  if (depth === 15) return truecolor.makecol15(r, g, b);
  return depth === 8 ? makecol8(r, g, b) : 0;
}

/** `makecol_depth` with an alpha, which only 32-bit pixels keep. */
export function makeacol_depth(depth: number, r: number, g: number, b: number, a: number): number {
  return depth === 32 ? truecolor.makeacol32(r, g, b, a) : makecol_depth(depth, r, g, b);
}

/** The pixel of the current colour depth for levels from 0 to 255. At 8 bits it is the nearest in the palette. */
export function makecol(r: number, g: number, b: number): number {
  return makecol_depth(colorDepth, r, g, b);
}

/** `makecol` with an alpha, which only 32-bit pixels keep. */
export function makeacol(r: number, g: number, b: number, a: number): number {
  return makeacol_depth(colorDepth, r, g, b, a);
}

/** The red of an entry of the current palette, from 0 to 255. */
export function getr8(color: number): number {
  return paletteLevel(color, 0);
}

/** The green of an entry of the current palette, from 0 to 255. */
export function getg8(color: number): number {
  return paletteLevel(color, 1);
}

/** The blue of an entry of the current palette, from 0 to 255. */
export function getb8(color: number): number {
  return paletteLevel(color, 2);
}

/** The red of a pixel of a colour depth, from 0 to 255. */
export function getr_depth(depth: number, color: number): number {
  if (depth === 32 || depth === 24) return truecolor.getr24(color);
  if (depth === 16) return truecolor.getr16(color);
  if (depth === 15) return truecolor.getr15(color);
  return depth === 8 ? paletteLevel(color, 0) : 0;
}

/** The green of a pixel of a colour depth, from 0 to 255. */
export function getg_depth(depth: number, color: number): number {
  if (depth === 32 || depth === 24) return truecolor.getg24(color);
  if (depth === 16) return truecolor.getg16(color);
  if (depth === 15) return truecolor.getg15(color);
  return depth === 8 ? paletteLevel(color, 1) : 0;
}

/** The blue of a pixel of a colour depth, from 0 to 255. */
export function getb_depth(depth: number, color: number): number {
  if (depth === 32 || depth === 24) return truecolor.getb24(color);
  if (depth === 16) return truecolor.getb16(color);
  if (depth === 15) return truecolor.getb15(color);
  return depth === 8 ? paletteLevel(color, 2) : 0;
}

/** The alpha of a pixel of a colour depth: from 0 to 255 at 32 bits, and otherwise 0. */
export function geta_depth(depth: number, color: number): number {
  return depth === 32 ? truecolor.geta32(color) : 0;
}

/** The red of a pixel of the current colour depth, from 0 to 255. */
export function getr(color: number): number {
  return getr_depth(colorDepth, color);
}

/** The green of a pixel of the current colour depth, from 0 to 255. */
export function getg(color: number): number {
  return getg_depth(colorDepth, color);
}

/** The blue of a pixel of the current colour depth, from 0 to 255. */
export function getb(color: number): number {
  return getb_depth(colorDepth, color);
}

/** The alpha of a pixel of the current colour depth, from 0 to 255. */
export function geta(color: number): number {
  return geta_depth(colorDepth, color);
}
