import type { BITMAP } from './bitmap.ts';
import { i32 } from '../core/memory.ts';

/** Whether any pixel of a bitmap has an alpha other than zero. */
export function hasAlpha({ depth, address, pitch, w, h }: BITMAP): boolean {
  if (depth !== 32) return false;
  for (let y = 0; y < h; y++) {
    const row = (address + y * pitch) >> 2;
    for (let x = 0; x < w; x++) if (i32[row + x] >> 24) return true;
  }
  return false;
}
