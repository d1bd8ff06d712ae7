// Where the palettes are in the memory, so that kernels and C programs can read them.

import { PALETTE_DATA } from '../core/memory-map.ts';

/** The size of a palette in the memory: four bytes a colour, red first, like C's `PALETTE`. */
export const PALETTE_BYTES = 1024;

/** The palette that colours are matched against and expanded through. */
export const CURRENT_PALETTE = PALETTE_DATA;
/** The palette that the monitor shows. `select_palette` leaves it alone. */
export const DAC_PALETTE = PALETTE_DATA + PALETTE_BYTES;
/** A copy of whichever palette a call is working on. */
export const WORK_PALETTE = PALETTE_DATA + 2 * PALETTE_BYTES;
/** 256 colours on their way to becoming a row of a colour map. */
export const WORK_ROW = PALETTE_DATA + 3 * PALETTE_BYTES;

/** The table behind `palette_color` at a colour depth: 256 pixel values of 32 bits each. */
export function paletteColorAddress(depth: number): number {
  return PALETTE_DATA + (4 + (depth === 8 ? 0 : depth >> 3)) * PALETTE_BYTES;
}
