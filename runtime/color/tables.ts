// Filling in colour maps for a palette.

import { colorTablesKernel } from '../compiled/color-tables.ts';
import { i32, u8 } from '../core/memory.ts';
import { WORK_PALETTE, WORK_ROW } from './addresses.ts';
import type { COLOR_MAP } from './maps.ts';
import { matchWorkPalette } from './match.ts';
import { type ConstPalette, LAST_COLOR, PAL_SIZE, RGB, packRgb, storePalette } from './rgb.ts';
import { type Progress, checkArguments } from './table-arguments.ts';
import { colorVariables } from './variables.ts';

type Blend = (pal: ConstPalette, source: number, dest: number, result: RGB) => void;

/** The address of a matcher for a palette, or 0 if there is an RGB map to use instead. */
function matcherFor(pal: ConstPalette): number {
  if (colorVariables.rgb_map) return 0;
  storePalette(pal, WORK_PALETTE);
  return matchWorkPalette();
}

/** Fills a row with each entry, weighted out of `scale`, and a colour that has the rest of the weight. */
type RowMixer = (row: number, weights: RGB, color: Readonly<RGB>) => void;

/** The mixer is good until the next callback, which may use the kernel too. */
function rowMixer(table: COLOR_MAP, pal: ConstPalette, scale: 255 | 256): RowMixer {
  const kernel = colorTablesKernel();
  const [address, rgbMap, matcher] = [table.address, colorVariables.rgb_map?.address ?? 0, matcherFor(pal)];
  storePalette(pal, WORK_PALETTE);
  kernel.splitPalette(WORK_PALETTE);
  // An RGB map drops the low bit of a level, so it takes twice as much to round to the nearest.
  const half = rgbMap ? 255 : scale === 255 ? 128 : 127;
  const base = (level: number, weight: number): number => (level & 255) * (scale - weight) + half;
  return (row, { r, g, b }, color) =>
    kernel.mixRow(
      address + row * PAL_SIZE,
      rgbMap,
      matcher,
      scale,
      r,
      g,
      b,
      base(color.r, r),
      base(color.g, g),
      base(color.b, b),
    );
}

/** Makes 256 cells, `step` apart, count from 0 to 255. */
function writeIdentity(start: number, step: number): void {
  for (let index = 0; index < PAL_SIZE; index++) u8[start + index * step] = index;
}

/**
 * Fills a colour map for translucency. `r`, `g` and `b` say how solid each channel of the source is,
 * from 0 to 255. Source colour 0 stays transparent.
 */
export function create_trans_table(
  table: COLOR_MAP,
  pal: ConstPalette,
  r: number,
  g: number,
  b: number,
  progress: Progress,
): void {
  checkArguments(table, pal, 'create_trans_table');
  // The upper half counts one more, so that 255 is wholly solid.
  const showsThrough = (solidity: number): number => 256 - solidity - (solidity > 128 ? 1 : 0);
  const weights = { r: showsThrough(r | 0), g: showsThrough(g | 0), b: showsThrough(b | 0) };
  let mixRow = rowMixer(table, pal, 256);
  for (let source = 1; source < PAL_SIZE; source++) {
    mixRow(source, weights, pal[source]);
    if (!progress) continue;
    progress(source - 1);
    mixRow = rowMixer(table, pal, 256);
  }
  writeIdentity(table.address, 1);
  writeIdentity(table.address, PAL_SIZE + 1);
  progress?.(LAST_COLOR);
}

/**
 * Fills a colour map for lighting: light 255 leaves a colour as it is, and light 0 turns it into
 * `r`, `g` and `b`, which run from 0 to 63. As in Allegro, `progress` hears only of the end.
 */
export function create_light_table(
  table: COLOR_MAP,
  pal: ConstPalette,
  r: number,
  g: number,
  b: number,
  progress: Progress,
): void {
  checkArguments(table, pal, 'create_light_table');
  const darkness = RGB(r, g, b);
  const mixRow = rowMixer(table, pal, 255);
  for (let light = 0; light < LAST_COLOR; light++) mixRow(light, RGB(light, light, light), darkness);
  progress?.(LAST_COLOR);
  writeIdentity(table.address + LAST_COLOR * PAL_SIZE, 1);
}

/** Fills a colour map row by row. `blendRow` puts a source's blend with each entry in WORK_ROW. */
export function fillColorMap(
  table: COLOR_MAP,
  pal: ConstPalette,
  blendRow: (source: number) => void,
  givesPixels: boolean,
  progress: Progress,
): void {
  for (let source = 0; source < PAL_SIZE; source++) {
    blendRow(source);
    const row = table.address + source * PAL_SIZE;
    colorTablesKernel().matchRow(
      row,
      colorVariables.rgb_map?.address ?? 0,
      matcherFor(pal),
      WORK_ROW,
      givesPixels,
    );
    progress?.(source);
  }
}

function blendEntries(pal: ConstPalette, source: number, blend: Blend): void {
  const result = { r: 0, g: 0, b: 0 };
  const row = i32.subarray(WORK_ROW >> 2, (WORK_ROW >> 2) + PAL_SIZE);
  for (let dest = 0; dest < row.length; dest++) {
    blend(pal, source, dest, result);
    row[dest] = packRgb(result);
  }
}

/** Fills a colour map with a blend of your own, which puts the levels for `source` over `dest` in `result`. */
export function create_color_table(
  table: COLOR_MAP,
  pal: ConstPalette,
  blend: Blend,
  progress: Progress,
): void {
  checkArguments(table, pal, 'create_color_table');
  fillColorMap(table, pal, (source) => blendEntries(pal, source, blend), false, progress);
}
