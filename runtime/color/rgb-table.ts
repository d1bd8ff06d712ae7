import { MASK_COLOR_15 } from '../bitmap/depth.ts';
import { quantizeKernel } from '../compiled/quantize.ts';
import { allocate, release } from '../core/heap.ts';
import { u8 } from '../core/memory.ts';
import { WORK_PALETTE } from './addresses.ts';
import type { RGB_MAP } from './maps.ts';
import { type ConstPalette, PAL_SIZE, packRgb, storePalette } from './rgb.ts';
import { type Progress, checkArguments } from './table-arguments.ts';

/** The mask's pink, as a packed palette entry. */
const PINK = 0x3f003f;

/** Fills an RGB map for a palette. Assign it to `globals.rgb_map` to have colours matched through it. */
export function create_rgb_table(table: RGB_MAP, pal: ConstPalette, progress: Progress): void {
  checkArguments(table, pal, 'create_rgb_table');
  storePalette(pal, WORK_PALETTE);
  const { address } = table;
  const scratch = allocate(quantizeKernel().regionsScratchSize(), 'create_rgb_table');
  quantizeKernel().growRegions(address, WORK_PALETTE, scratch);
  release(scratch);
  if (packRgb(pal[0]) === PINK) u8[address + MASK_COLOR_15] = 0;
  for (let position = 0; progress && position < PAL_SIZE; position++) progress(position);
}
