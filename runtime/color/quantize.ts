// Choosing a palette for a truecolor picture: its commonest colours, and a few far from those.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { colorTablesKernel } from '../compiled/color-tables.ts';
import { allocate, release } from '../core/heap.ts';
import { i32, u8 } from '../core/memory.ts';
import { WORK_ROW } from './addresses.ts';
import { makecol_depth } from './pixel.ts';
import { type PALETTE, PAL_SIZE, RGB, checkPalette, packRgb, unpackRgb } from './rgb.ts';

/** Colours are counted by the top four bits of each level. */
const BINS = 4096;
const BIN_LEVELS = 0x3c3c3c;

/** Among equally common colours, Allegro's order is that of a hash table of this size. */
const HASH_SIZE = 1031;

/** A colour nearer than this to a chosen one adds nothing. */
const TOO_NEAR = 9;

/** The numbers below `count`, in a stable order of their ranks, which are whole numbers. */
function orderBy(count: number, rank: (index: number) => number): number[] {
  const keys = new Float64Array(count).map((_, index) => rank(index) * BINS + index).sort();
  const order: number[] = [];
  for (let place = 0; place < count; place++) order.push(keys[place] & (BINS - 1));
  return order;
}

/** The packed colours of a picture, commonest first. */
function colorsByCount({ address, pitch, depth, w, h }: BITMAP): number[] {
  const scratch = allocate(2 * BINS * 4, 'generate_optimized_palette');
  const counts = i32.subarray(scratch >> 2, (scratch >> 2) + BINS).fill(0);
  const bins = i32.subarray((scratch >> 2) + BINS);
  const found = colorTablesKernel().countColors(address, pitch, depth, w, h, scratch, bins.byteOffset);
  const rank = (index: number): number => {
    const bin = bins[index];
    const pixel = makecol_depth(depth, (bin >> 4) & 0xf0, bin & 0xf0, (bin << 4) & 0xf0);
    return (w * h - counts[bin]) * HASH_SIZE + (pixel % HASH_SIZE);
  };
  const pack = (bin: number): number => ((bin >> 6) | (bin << 6) | (bin << 18)) & BIN_LEVELS;
  const colors = orderBy(found, rank).map((index) => pack(bins[index]));
  release(scratch);
  return colors;
}

function distance(a: number, b: number): number {
  const gap = (shift: number): number => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  return gap(0) + gap(8) + gap(16);
}

/** Up to `wanted` of the candidates: each the furthest from the chosen colours and those before it. */
function furthest(candidates: number[], chosen: number[], wanted: number): number[] {
  chosen.forEach((color, index) => {
    for (let channel = 0; channel < 3; channel++)
      u8[WORK_ROW + channel * PAL_SIZE + index] = color >> (8 * channel);
  });
  const unsorted = candidates.map((color) =>
    colorTablesKernel().distanceToChosen(color, WORK_ROW, chosen.length, TOO_NEAR),
  );
  const order = orderBy(candidates.length, (index) => 255 - unsorted[index]);
  const colors = order.map((index) => candidates[index]);
  const gaps = order.map((index) => unsorted[index]);
  const worthwhile = gaps.findLastIndex((gap) => gap >= TOO_NEAR) + 1;

  let best = 0;
  for (let place = 0; place < Math.min(wanted, worthwhile) && gaps[best] >= TOO_NEAR; place++) {
    [colors[place], colors[best]] = [colors[best], colors[place]];
    gaps[best] = gaps[place];
    best = place + 1;
    for (let index = best; index < worthwhile; index++) {
      gaps[index] = Math.min(gaps[index], distance(colors[place], colors[index]));
      if (gaps[index] > gaps[best]) best = index;
    }
  }
  return colors.slice(0, wanted);
}

/** Picks `room` of the colours, to go with the `fixed` ones that the palette has already. */
function choose(colors: number[], fixed: number[], room: number): number[] {
  if (colors.length <= room) return colors;
  const covered = new Set(fixed.map((color) => color & BIN_LEVELS));
  colors = colors.filter((color) => !covered.has(color));
  if (colors.length <= room) return colors;

  // A fifth of the palette, up to 16 entries, goes to rare colours; in a small palette, all of it does.
  const share = Math.min(Math.floor((fixed.length + room) / 5), 16);
  const common = colors.slice(0, share < 10 ? 0 : Math.max(0, room - share));
  return [...common, ...furthest(colors.slice(common.length), [...fixed, ...common], room - common.length)];
}

/**
 * Fills a palette with colours that suit a truecolor picture, and gives the number of colours that it
 * told apart (0 for an 8-bit one). In `reserved`, 0 frees an entry, a positive number keeps it, and a
 * negative one keeps it out of use. `null` keeps only entry 0, as the mask's pink.
 */
export function generate_optimized_palette(
  bmp: BITMAP,
  pal: PALETTE,
  reserved: ArrayLike<number> | null,
): number {
  checkBitmap(bmp, 'generate_optimized_palette');
  checkPalette(pal, 'generate_optimized_palette');
  if (bmp.depth === 8) return 0;
  if (!reserved) Object.assign(pal[0], RGB(63, 0, 63));
  reserved ??= [1];

  const fixed: number[] = [];
  const free: RGB[] = [];
  for (let index = 0; index < PAL_SIZE; index++) {
    const color = packRgb(pal[index]) & 0x3f3f3f;
    unpackRgb(color, pal[index]);
    if (!reserved[index]) free.push(pal[index]);
    else if (reserved[index] > 0) fixed.push(color);
  }
  const colors = colorsByCount(bmp);
  choose(colors, fixed, free.length).forEach((color, index) => unpackRgb(color, free[index]));
  return colors.length;
}
