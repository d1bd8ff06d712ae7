// The current palette, and its pixel values at each truecolor depth.

import { colorDepth } from '../bitmap/depth.ts';
import { paletteKernel } from '../compiled/palette.ts';
import { i32, u8 } from '../core/memory.ts';
import { FALSE, type Flag, TRUE } from '../core/types.ts';
import { waitForRetrace } from '../time/clock.ts';
import { hasDac } from '../video/display.ts';
import { CURRENT_PALETTE, DAC_PALETTE, PALETTE_BYTES, paletteColorAddress } from './addresses.ts';
import { forgetMatches } from './match.ts';
import {
  type ConstPalette,
  LAST_COLOR,
  type PALETTE,
  type RGB,
  checkIndex,
  checkPalette,
  packRgb,
  storePalette,
  unpackRgb,
} from './rgb.ts';

const depthBit = (depth: number): number => 1 << (depth - 1);

/** The depths whose tables count as up to date, as bits. */
let expandedDepths = 0;

/** What `select_palette` replaced. */
let unselected: { palette: Uint8Array; pixels: Uint8Array } | undefined;

function expand(depth: number, from: number, to: number): void {
  paletteKernel().expandPalette(CURRENT_PALETTE, paletteColorAddress(depth), depth, from, to);
}

/** As in Allegro, the current depth's table counts as up to date even if only a part was rewritten. */
function notePaletteChange(): void {
  expandedDepths = depthBit(colorDepth);
  forgetMatches();
}

function adoptRange(from: number, to: number): void {
  if (colorDepth !== 8) expand(colorDepth, from, to);
  notePaletteChange();
}

/** The address of the current palette's 256 pixel values at a truecolor depth, 32 bits each. */
export function expandedPalette(depth: number): number {
  if (!(expandedDepths & depthBit(depth))) expand(depth, 0, LAST_COLOR);
  expandedDepths |= depthBit(depth);
  return paletteColorAddress(depth);
}

function showRange(from: number, to: number, wait: Flag): void {
  adoptRange(from, to);
  if (!hasDac()) return;
  if (wait) waitForRetrace();
  if (from <= to)
    u8.copyWithin(DAC_PALETTE + from * 4, CURRENT_PALETTE + from * 4, CURRENT_PALETTE + to * 4 + 4);
}

/** Sets the palette entries `from` to `to`, inclusive. With `vsync`, an 8-bit mode waits for the retrace. */
export function set_palette_range(pal: ConstPalette, from: number, to: number, vsync: Flag): void {
  from |= 0;
  to |= 0;
  checkPalette(pal, 'set_palette_range', from, to);
  storePalette(pal, CURRENT_PALETTE, from, to);
  showRange(from, to, vsync);
}

/** Sets the whole palette. An 8-bit mode waits for the retrace. */
export function set_palette(pal: ConstPalette): void {
  checkPalette(pal, 'set_palette');
  set_palette_range(pal, 0, LAST_COLOR, TRUE);
}

/** Sets one palette entry, without waiting for the retrace. */
export function set_color(index: number, color: Readonly<RGB>): void {
  index |= 0;
  checkIndex(index, 'set_color');
  i32[(CURRENT_PALETTE >> 2) + index] = packRgb(color);
  showRange(index, index, FALSE);
}

/** The same as `set_color`. On DOS it was the faster way, for use in a retrace handler. */
export function _set_color(index: number, color: Readonly<RGB>): void {
  set_color(index, color);
}

/** Copies one entry of the current palette into `color`. */
export function get_color(index: number, color: RGB): void {
  index |= 0;
  checkIndex(index, 'get_color');
  unpackRgb(i32[(CURRENT_PALETTE >> 2) + index], color);
}

/** Copies the entries `from` to `to`, inclusive, of the current palette into `pal`. */
export function get_palette_range(pal: PALETTE, from: number, to: number): void {
  from |= 0;
  to |= 0;
  checkPalette(pal, 'get_palette_range', from, to);
  for (let index = from; index <= to; index++) get_color(index, pal[index]);
}

/** Copies the current palette into `pal`. */
export function get_palette(pal: PALETTE): void {
  checkPalette(pal, 'get_palette');
  get_palette_range(pal, 0, LAST_COLOR);
}

/** Makes a palette the one that colours are converted with, without showing it. */
export function select_palette(pal: ConstPalette): void {
  checkPalette(pal, 'select_palette');
  const copy = (address: number): Uint8Array => u8.slice(address, address + PALETTE_BYTES);
  unselected = { palette: copy(CURRENT_PALETTE), pixels: copy(paletteColorAddress(colorDepth)) };
  storePalette(pal, CURRENT_PALETTE);
  adoptRange(0, LAST_COLOR);
}

/** Goes back to the palette that the last `select_palette` replaced. Selections do not nest. */
export function unselect_palette(): void {
  const black = new Uint8Array(PALETTE_BYTES);
  u8.set(unselected?.palette ?? black, CURRENT_PALETTE);
  if (colorDepth !== 8) u8.set(unselected?.pixels ?? black, paletteColorAddress(colorDepth));
  notePaletteChange();
}
