// What kind of bitmap one is. As in C, the answer is 1 or 0.

import { FALSE, TRUE } from '../core/types.ts';
import { type BITMAP, checkBitmap } from './bitmap.ts';

/** A flag of `BITMAP.id`: it is in video memory. */
export const BMP_ID_VIDEO = 0x8000_0000;
/** A flag of `BITMAP.id`: it is a system bitmap. */
export const BMP_ID_SYSTEM = 0x4000_0000;
/** A flag of `BITMAP.id`: it is a sub-bitmap. */
export const BMP_ID_SUB = 0x2000_0000;
/** A flag of `BITMAP.id`: it is in Mode X's planes. No bitmap here is. */
export const BMP_ID_PLANAR = 0x1000_0000;

function hasFlag(bmp: BITMAP, flags: number, call: string): number {
  checkBitmap(bmp, call);
  return bmp.id & flags ? 1 : 0;
}

/** Whether a bitmap is in video memory. */
export function is_video_bitmap(bmp: BITMAP): number {
  return hasFlag(bmp, BMP_ID_VIDEO, 'is_video_bitmap');
}

/** Whether a bitmap is a system bitmap. */
export function is_system_bitmap(bmp: BITMAP): number {
  return hasFlag(bmp, BMP_ID_SYSTEM, 'is_system_bitmap');
}

/** Whether a bitmap is neither a video nor a system bitmap. */
export function is_memory_bitmap(bmp: BITMAP): number {
  return 1 - hasFlag(bmp, BMP_ID_VIDEO | BMP_ID_SYSTEM, 'is_memory_bitmap');
}

/** Whether a bitmap is a part of another. */
export function is_sub_bitmap(bmp: BITMAP): number {
  return hasFlag(bmp, BMP_ID_SUB, 'is_sub_bitmap');
}

/** Whether a bitmap is stored in planes. Even Mode X sizes are linear here. */
export function is_planar_bitmap(bmp: BITMAP): number {
  return hasFlag(bmp, BMP_ID_PLANAR, 'is_planar_bitmap');
}

/** Whether a bitmap is stored row by row, as all are here. */
export function is_linear_bitmap(bmp: BITMAP): number {
  return 1 - hasFlag(bmp, BMP_ID_PLANAR, 'is_linear_bitmap');
}

/** Whether two bitmaps share their pixels: one is the other, a part of it, or its sibling. */
export function is_same_bitmap(a: BITMAP | null, b: BITMAP | null): number {
  if (!a || !b) return FALSE;
  return a === b ? TRUE : Number(a.root === b.root);
}
