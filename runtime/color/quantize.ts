// Choosing a palette for a truecolor picture: its commonest colours, and a few far from those.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { quantizeKernel } from '../compiled/quantize.ts';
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
/** No two colours are as far apart as this. */
const FAR = 255;

const RADIX_BITS = 11;

/** Sorts bins by their ranks, which are not negative, and keeps the order of equals. It is a radix sort. */
function sortBins(bins: Int32Array, ranks: Int32Array): Int32Array {
  let rankBits = 0;
  for (let at = 0; at < bins.length; at++) rankBits |= ranks[bins[at]];
  for (let shift = 0; shift < 32 - Math.clz32(rankBits); shift += RADIX_BITS) {
    const mask = (1 << RADIX_BITS) - 1;
    const starts = new Int32Array(mask + 2);
    for (let at = 0; at < bins.length; at++) starts[((ranks[bins[at]] >> shift) & mask) + 1]++;
    for (let digit = 0; digit < mask; digit++) starts[digit + 1] += starts[digit];
    const sorted = new Int32Array(bins.length);
    for (let at = 0; at < bins.length; at++) sorted[starts[(ranks[bins[at]] >> shift) & mask]++] = bins[at];
    bins = sorted;
  }
  return bins;
}

/** Sorts bins by a rank that is worked out once for each, and is then in `ranks`. */
function sortBy(bins: Int32Array, rank: (bin: number) => number, ranks = new Int32Array(BINS)): Int32Array {
  for (let at = 0; at < bins.length; at++) ranks[bins[at]] = rank(bins[at]);
  return sortBins(bins, ranks);
}

const binOf = (color: number): number =>
  ((color << 6) & 0xf00) | ((color >> 6) & 0xf0) | ((color >> 18) & 15);
const colorOf = (bin: number): number => ((bin >> 6) | (bin << 6) | (bin << 18)) & BIN_LEVELS;

/** The bins that a picture's colours fall in, commonest first. */
function binsByCount({ address, pitch, depth, w, h }: BITMAP): Int32Array {
  const scratch = allocate(2 * BINS * 4, 'generate_optimized_palette');
  const counts = i32.subarray(scratch >> 2, (scratch >> 2) + BINS).fill(0);
  const list = i32.subarray((scratch >> 2) + BINS);
  const found = quantizeKernel().countColors(address, pitch, depth, w, h, scratch, list.byteOffset);
  const hash = (bin: number): number =>
    makecol_depth(depth, (bin >> 4) & 0xf0, bin & 0xf0, (bin << 4) & 0xf0) % HASH_SIZE;
  const bins = sortBy(sortBy(list.slice(0, found), hash), (bin) => w * h - counts[bin]);
  release(scratch);
  return bins;
}

/** The sum of the differences between two bins' levels. */
function distance(a: number, b: number): number {
  const gap = (shift: number): number => Math.abs(((a >> shift) & 15) - ((b >> shift) & 15));
  return 4 * (gap(0) + gap(4) + gap(8));
}

/** Puts `wanted` bins first: each the furthest from the chosen colours and from those before it. */
function furthestFirst(candidates: Int32Array, chosen: number[], wanted: number): Int32Array {
  chosen.forEach((color, index) => {
    for (let channel = 0; channel < 3; channel++)
      u8[WORK_ROW + channel * PAL_SIZE + index] = color >> (8 * channel);
  });
  const kernel = quantizeKernel();
  const nearness = new Int32Array(BINS);
  const bins = sortBy(
    candidates,
    (bin) => FAR - kernel.distanceToChosen(colorOf(bin), WORK_ROW, chosen.length, TOO_NEAR),
    nearness,
  );
  const isWorthwhile = (bin: number): boolean => FAR - nearness[bin] >= TOO_NEAR;
  const worthwhile = bins.findLastIndex(isWorthwhile) + 1;

  let best = 0;
  for (let place = 0; place < Math.min(wanted, worthwhile) && isWorthwhile(bins[best]); place++) {
    const picked = bins[best];
    bins[best] = bins[place];
    bins[place] = picked;
    best = place + 1;
    for (let at = best, least = FAR + 1; at < worthwhile; at++) {
      const bin = bins[at];
      nearness[bin] = Math.max(nearness[bin], FAR - distance(picked, bin));
      if (nearness[bin] < least) {
        least = nearness[bin];
        best = at;
      }
    }
  }
  return bins;
}

/** Puts first the `room` bins that go best with the `fixed` colours, which the palette has already. */
function choose(bins: Int32Array, fixed: number[], room: number): Int32Array {
  if (bins.length <= room) return bins;
  const isCovered = new Uint8Array(BINS);
  for (const color of fixed) isCovered[binOf(color)] = 1;
  bins = bins.filter((bin) => !isCovered[bin]);
  if (bins.length <= room) return bins;

  // A fifth of the palette, up to 16 entries, goes to rare colours; in a small palette, all of it does.
  const share = Math.min(Math.floor((fixed.length + room) / 5), 16);
  const common = share < 10 ? 0 : Math.max(0, room - share);
  const chosen = [...fixed, ...bins.slice(0, common).map(colorOf)];
  bins.set(furthestFirst(bins.subarray(common), chosen, room - common), common);
  return bins;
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
  const bins = binsByCount(bmp);
  choose(bins, fixed, free.length)
    .subarray(0, free.length)
    .forEach((bin, index) => unpackRgb(colorOf(bin), free[index]));
  return bins.length;
}
