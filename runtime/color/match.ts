// Finding the palette entry nearest to a colour.

import { paletteKernel } from '../compiled/palette.ts';
import { allocate } from '../core/heap.ts';
import { u8 } from '../core/memory.ts';
import { CURRENT_PALETTE, WORK_PALETTE } from './addresses.ts';
import { type ConstPalette, checkPalette, storePalette } from './rgb.ts';
import { makecol15 } from './truecolor.ts';
import { colorVariables } from './variables.ts';

// A matcher remembers its answers, so the current palette has one to itself.
let currentMatcher = 0;
let workMatcher = 0;
let isCurrentLoaded = false;

function createMatcher(): number {
  const size = paletteKernel().matcherSize();
  const matcher = allocate(size, 'matching a colour');
  u8.fill(0, matcher, matcher + size);
  return matcher;
}

/** Says that the current palette has changed. */
export function forgetMatches(): void {
  isCurrentLoaded = false;
}

/** The address of a matcher of the current palette, for the kernels' `nearest`. */
function matchPalette(): number {
  if (!isCurrentLoaded) paletteKernel().loadMatcher((currentMatcher ||= createMatcher()), CURRENT_PALETTE);
  isCurrentLoaded = true;
  return currentMatcher;
}

/** The address of a matcher of WORK_PALETTE as it is now. */
export function matchWorkPalette(): number {
  paletteKernel().loadMatcher((workMatcher ||= createMatcher()), WORK_PALETTE);
  return workMatcher;
}

/** The entry of a palette nearest to levels from 0 to 63. Only the mask's pink can give entry 0. */
export function bestfit_color(pal: ConstPalette, r: number, g: number, b: number): number {
  checkPalette(pal, 'bestfit_color');
  storePalette(pal, WORK_PALETTE);
  return paletteKernel().nearest(matchWorkPalette(), r, g, b);
}

/** The entry of the current palette nearest to levels from 0 to 255. It goes by `rgb_map` if there is one. */
export function makecol8(r: number, g: number, b: number): number {
  const map = colorVariables.rgb_map;
  if (map) return u8[map.address + (makecol15(r, g, b) & 0x7fff)];
  return paletteKernel().nearest(matchPalette(), r >> 2, g >> 2, b >> 2);
}
