// Colour depths, and the colour that is transparent at each.

import { type BITMAP, checkBitmap } from './bitmap.ts';

/** The transparent colour of 8-bit sprites. */
export const MASK_COLOR_8 = 0;
/** The transparent colour of 15-bit sprites: bright pink. */
export const MASK_COLOR_15 = 0x7c1f;
/** The transparent colour of 16-bit sprites: bright pink. */
export const MASK_COLOR_16 = 0xf81f;
/** The transparent colour of 24-bit sprites: bright pink. */
export const MASK_COLOR_24 = 0xff00ff;
/** The transparent colour of 32-bit sprites: bright pink. */
export const MASK_COLOR_32 = 0xff00ff;

export const COLOR_DEPTHS: readonly number[] = [8, 15, 16, 24, 32];

/** The depth of new bitmaps and of the next graphics mode. */
export let colorDepth = 8;

export function useColorDepth(depth: number): void {
  colorDepth = depth;
}

export function isColorDepth(depth: number): boolean {
  return depth === 8 || depth === 15 || depth === 16 || depth === 24 || depth === 32;
}

export function maskColor(depth: number): number {
  if (depth === 8) return MASK_COLOR_8;
  if (depth > 16) return MASK_COLOR_32;
  return depth === 16 ? MASK_COLOR_16 : MASK_COLOR_15;
}

/** A bitmap's bits per pixel: 8, 15, 16, 24 or 32. */
export function bitmap_color_depth(bmp: BITMAP): number {
  checkBitmap(bmp, 'bitmap_color_depth');
  return bmp.depth;
}

/** The colour that is transparent when the bitmap is drawn as a sprite. */
export function bitmap_mask_color(bmp: BITMAP): number {
  checkBitmap(bmp, 'bitmap_mask_color');
  return maskColor(bmp.depth);
}
