// Bringing an image that was just loaded to the depth that `loadDepth` chose for it.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { allocateBitmap, destroy_bitmap } from '../bitmap/create.ts';
import { RGB_MAP } from '../color/maps.ts';
import { get_palette, select_palette, unselect_palette } from '../color/palette.ts';
import { generate_optimized_palette } from '../color/quantize.ts';
import { PALETTE } from '../color/rgb.ts';
import { create_rgb_table } from '../color/rgb-table.ts';
import { colorVariables } from '../color/variables.ts';
import { untimedBlit } from './blit.ts';

let reductionMap: RGB_MAP | undefined;

function copy(bmp: BITMAP, converted: BITMAP): void {
  untimedBlit(bmp, converted, 0, 0, 0, 0, bmp.w, bmp.h);
}

function reduce(bmp: BITMAP, converted: BITMAP, pal: PALETTE | null): void {
  if (pal) generate_optimized_palette(bmp, pal, null);
  else get_palette((pal = PALETTE()));
  create_rgb_table((reductionMap ??= RGB_MAP()), pal, null);
  const ownMap = colorVariables.rgb_map;
  colorVariables.rgb_map = reductionMap;
  try {
    copy(bmp, converted);
  } finally {
    colorVariables.rgb_map = ownMap;
  }
}

/**
 * Gives `bmp` at `depth`, and destroys it if that takes a new bitmap. An 8-bit image has the colours of
 * `pal`. One that is reduced to 8 bits fills `pal` with colours that suit it, or else uses the current ones.
 */
export function convertLoaded(bmp: BITMAP, pal: PALETTE | null, depth: number): BITMAP {
  if (depth === bmp.depth) return bmp;
  const converted = allocateBitmap(depth, bmp.w, bmp.h, 'converting a loaded image')!;
  if (depth === 8) reduce(bmp, converted, pal);
  else if (bmp.depth === 8 && pal) {
    select_palette(pal);
    copy(bmp, converted);
    unselect_palette();
  } else copy(bmp, converted);
  destroy_bitmap(bmp);
  return converted;
}
