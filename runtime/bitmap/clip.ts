import { FALSE, type Flag, type Ref, TRUE } from '../core/types.ts';
import { type BITMAP, checkBitmap } from './bitmap.ts';

/** Sets the rectangle that drawing is kept inside. Both corners are part of it. */
export function set_clip_rect(bmp: BITMAP, x1: number, y1: number, x2: number, y2: number): void {
  checkBitmap(bmp, 'set_clip_rect');
  const { w, h } = bmp;
  // As in Allegro, a rectangle wholly past the right or bottom edge keeps the last column or row.
  const left = Math.max(0, Math.min(x1 | 0, w - 1));
  const top = Math.max(0, Math.min(y1 | 0, h - 1));
  const right = Math.max(-1, Math.min(x2 | 0, w - 1)) + 1;
  const bottom = Math.max(-1, Math.min(y2 | 0, h - 1)) + 1;
  bmp.setClip(bmp.clip, left, top, right, bottom);
}

/** Narrows the clip rectangle to its overlap with another. */
export function add_clip_rect(bmp: BITMAP, x1: number, y1: number, x2: number, y2: number): void {
  checkBitmap(bmp, 'add_clip_rect');
  const { max, min } = Math;
  set_clip_rect(
    bmp,
    max(x1 | 0, bmp.cl),
    max(y1 | 0, bmp.ct),
    min(x2 | 0, bmp.cr - 1),
    min(y2 | 0, bmp.cb - 1),
  );
}

/** Reads the corners of the clip rectangle. */
export function get_clip_rect(
  bmp: BITMAP,
  x1: Ref<number>,
  y1: Ref<number>,
  x2: Ref<number>,
  y2: Ref<number>,
): void {
  checkBitmap(bmp, 'get_clip_rect');
  x1.value = bmp.cl;
  y1.value = bmp.ct;
  x2.value = bmp.cr - 1;
  y2.value = bmp.cb - 1;
}

/** Turns the clip rectangle on or off. Drawing never leaves the bitmap either way. */
export function set_clip_state(bmp: BITMAP, state: Flag): void {
  checkBitmap(bmp, 'set_clip_state');
  bmp.clip = state;
}

/** Whether the clip rectangle is on. */
export function get_clip_state(bmp: BITMAP): number {
  checkBitmap(bmp, 'get_clip_state');
  return bmp.clip;
}

/** The older way to clip: the corners come in any order, and four zeros turn clipping off. */
export function set_clip(bmp: BITMAP, x1: number, y1: number, x2: number, y2: number): void {
  checkBitmap(bmp, 'set_clip');
  const { max, min } = Math;
  const isOff = (x1 | y1 | x2 | y2) === 0;
  if (isOff) set_clip_rect(bmp, 0, 0, bmp.w - 1, bmp.h - 1);
  else set_clip_rect(bmp, min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2));
  bmp.clip = isOff ? FALSE : TRUE;
}

/** Whether a point is inside a bitmap or, with `clip`, inside what its clipping lets through. */
export function is_inside_bitmap(bmp: BITMAP, x: number, y: number, clip: Flag): number {
  checkBitmap(bmp, 'is_inside_bitmap');
  x |= 0;
  y |= 0;
  if (!clip) return Number(x >= 0 && y >= 0 && x < bmp.w && y < bmp.h);
  return bmp.clip ? Number(x >= bmp.cl && y >= bmp.ct && x < bmp.cr && y < bmp.cb) : TRUE;
}
