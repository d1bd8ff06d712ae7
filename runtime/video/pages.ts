// Video and system bitmaps.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { clearedBitmap, create_sub_bitmap } from '../bitmap/create.ts';
import { colorDepth } from '../bitmap/depth.ts';
import { BMP_ID_VIDEO, is_same_bitmap } from '../bitmap/kinds.ts';
import { errorVariables } from '../core/errors.ts';
import { type Display, requireDisplay } from './display.ts';
import { videoVariables } from './variables.ts';

const COLUMN_ALIGNMENT = 16;

const bottomOf = (page: BITMAP): number => page.y_ofs + page.h;

/** The leftmost column at which `w` pixels fit between pages that stand side by side. */
function findGap(pages: BITMAP[], w: number, limit: number): number | undefined {
  let x = 0;
  for (const page of pages.toSorted((a, b) => a.x_ofs - b.x_ofs)) {
    if (x + w <= page.x_ofs) break;
    x = Math.max(x, (page.x_ofs + page.w + COLUMN_ALIGNMENT - 1) & -COLUMN_ALIGNMENT);
  }
  return x + w <= limit ? x : undefined;
}

/** Tries the top of the virtual screen, and then the row below each page that is in the way. */
function cutPage({ videoMemory, pages }: Display, w: number, h: number): BITMAP | null {
  const unmet = new Set(pages);
  let inTheWay: BITMAP[] = [];
  for (let y = 0; w >= 0 && h >= 0 && y + h <= videoMemory.h;) {
    for (const page of unmet) if (page.y_ofs < y + h && unmet.delete(page)) inTheWay.push(page);
    const x = findGap(inTheWay, w, videoMemory.w);
    if (x !== undefined) return create_sub_bitmap(videoMemory, x, y, w, h);
    y = inTheWay.reduce((least, page) => Math.min(least, bottomOf(page)), Infinity);
    inTheWay = inTheWay.filter((page) => bottomOf(page) > y);
  }
  errorVariables.allegro_error = `create_video_bitmap: the ${videoMemory.w}x${videoMemory.h} virtual screen has no room for ${w}x${h}`;
  return null;
}

function addPage({ videoMemory, pages }: Display, w: number, h: number): BITMAP | null {
  const isScreenSize = w === videoMemory.w && h === videoMemory.h;
  if (isScreenSize && !pages.values().some((page) => page.root === videoMemory)) {
    return create_sub_bitmap(videoMemory, 0, 0, w, h);
  }
  const page = clearedBitmap(videoMemory.depth, w, h, 'create_video_bitmap');
  if (page) page.id = BMP_ID_VIDEO;
  return page;
}

/**
 * Creates a bitmap in video memory, which lasts until the next `set_gfx_mode`. It is cut from the virtual
 * screen if there is one, and is `null` once that is full. Otherwise there is no limit, and the first
 * of the screen's size shares the screen's pixels.
 */
export function create_video_bitmap(w: number, h: number): BITMAP {
  const display = requireDisplay('create_video_bitmap');
  const page = (display.isVirtual ? cutPage : addPage)(display, Math.trunc(w) || 0, Math.trunc(h) || 0);
  if (page) display.adopt(page);
  return page!;
}

/** Creates a bitmap of the current colour depth. With no accelerator, it is a memory bitmap. */
export function create_system_bitmap(w: number, h: number): BITMAP {
  return clearedBitmap(colorDepth, w, h, 'create_system_bitmap')!;
}

/** Whether a bitmap shares its pixels with `screen`. */
export function is_screen_bitmap(bmp: BITMAP): number {
  checkBitmap(bmp, 'is_screen_bitmap');
  return is_same_bitmap(bmp, videoVariables.screen);
}
