// Which colour depths the loaders convert between, and how.

import { COLOR_DEPTHS, colorDepth } from '../bitmap/depth.ts';

/** Images keep the depth that they were saved in. */
export const COLORCONV_NONE = 0;
/** Converts 8-bit images to 15 bits. */
export const COLORCONV_8_TO_15 = 0x1;
/** Converts 8-bit images to 16 bits. */
export const COLORCONV_8_TO_16 = 0x2;
/** Converts 8-bit images to 24 bits. */
export const COLORCONV_8_TO_24 = 0x4;
/** Converts 8-bit images to 32 bits. */
export const COLORCONV_8_TO_32 = 0x8;
/** Converts 15-bit images to 8 bits. */
export const COLORCONV_15_TO_8 = 0x10;
/** Converts 15-bit images to 16 bits. */
export const COLORCONV_15_TO_16 = 0x20;
/** Converts 15-bit images to 24 bits. */
export const COLORCONV_15_TO_24 = 0x40;
/** Converts 15-bit images to 32 bits. */
export const COLORCONV_15_TO_32 = 0x80;
/** Converts 16-bit images to 8 bits. */
export const COLORCONV_16_TO_8 = 0x100;
/** Converts 16-bit images to 15 bits. */
export const COLORCONV_16_TO_15 = 0x200;
/** Converts 16-bit images to 24 bits. */
export const COLORCONV_16_TO_24 = 0x400;
/** Converts 16-bit images to 32 bits. */
export const COLORCONV_16_TO_32 = 0x800;
/** Converts 24-bit images to 8 bits. */
export const COLORCONV_24_TO_8 = 0x1000;
/** Converts 24-bit images to 15 bits. */
export const COLORCONV_24_TO_15 = 0x2000;
/** Converts 24-bit images to 16 bits. */
export const COLORCONV_24_TO_16 = 0x4000;
/** Converts 24-bit images to 32 bits. */
export const COLORCONV_24_TO_32 = 0x8000;
/** Converts 32-bit images to 8 bits. */
export const COLORCONV_32_TO_8 = 0x10000;
/** Converts 32-bit images to 15 bits. */
export const COLORCONV_32_TO_15 = 0x20000;
/** Converts 32-bit images to 16 bits. */
export const COLORCONV_32_TO_16 = 0x40000;
/** Converts 32-bit images to 24 bits. */
export const COLORCONV_32_TO_24 = 0x80000;
/** Converts 32-bit images with alpha to 8 bits. */
export const COLORCONV_32A_TO_8 = 0x100000;
/** Converts 32-bit images with alpha to 15 bits. */
export const COLORCONV_32A_TO_15 = 0x200000;
/** Converts 32-bit images with alpha to 16 bits. */
export const COLORCONV_32A_TO_16 = 0x400000;
/** Converts 32-bit images with alpha to 24 bits. */
export const COLORCONV_32A_TO_24 = 0x800000;
/** Dithers when reducing to 8 bits. */
export const COLORCONV_DITHER_PAL = 0x1000000;
/** Dithers when reducing to 15 or 16 bits. */
export const COLORCONV_DITHER_HI = 0x2000000;
/** Keeps transparent pixels transparent, and the others solid. */
export const COLORCONV_KEEP_TRANS = 0x4000000;
/** Dithers every reduction. */
export const COLORCONV_DITHER = 0x3000000;
/** Converts 8-bit images to any depth. */
export const COLORCONV_EXPAND_256 = 0xf;
/** Converts any image to 8 bits. */
export const COLORCONV_REDUCE_TO_256 = 0x111110;
/** Another name for `COLORCONV_15_TO_16`. */
export const COLORCONV_EXPAND_15_TO_16 = 0x20;
/** Another name for `COLORCONV_16_TO_15`. */
export const COLORCONV_REDUCE_16_TO_15 = 0x200;
/** Converts 15- and 16-bit images to 24 or 32 bits. */
export const COLORCONV_EXPAND_HI_TO_TRUE = 0xcc0;
/** Converts 24- and 32-bit images to 15 or 16 bits. */
export const COLORCONV_REDUCE_TRUE_TO_HI = 0x66000;
/** Converts between 24 and 32 bits. */
export const COLORCONV_24_EQUALS_32 = 0x88000;
/** Converts every image to the current depth. This is the default. */
export const COLORCONV_TOTAL = 0xffffff;
/** Converts only between 15 and 16 bits, and between 24 and 32. */
export const COLORCONV_PARTIAL = 0x88220;
/** Converts between truecolor depths, except images with alpha. */
export const COLORCONV_MOST = 0xeeee0;
/** Converts every image except those with alpha. */
export const COLORCONV_KEEP_ALPHA = 0xfffff;

let conversions = COLORCONV_TOTAL;

/** Chooses, with `COLORCONV_*` flags, which images are converted to the current depth as they load, and how. */
export function set_color_conversion(mode: number): void {
  conversions = mode | 0;
}

/** The `COLORCONV_*` flags in force. */
export function get_color_conversion(): number {
  return conversions;
}

/** The depth that an image of `depth` gets when it is loaded. */
export function loadDepth(depth: number, hasAlpha: boolean): number {
  if (depth === colorDepth) return depth;
  // The flags come in fours: one group for each source, one bit for each of the other depths.
  const group = hasAlpha ? COLOR_DEPTHS.length : COLOR_DEPTHS.indexOf(depth);
  const target = COLOR_DEPTHS.filter((other) => other !== depth).indexOf(colorDepth);
  return (conversions >> (group * 4 + target)) & 1 ? colorDepth : depth;
}
