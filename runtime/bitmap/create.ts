// Creating and destroying bitmaps.

import { errorVariables } from '../core/errors.ts';
import { outOfMemory, release, tryAllocate } from '../core/heap.ts';
import { requireInit } from '../core/lifecycle.ts';
import { u8 } from '../core/memory.ts';
import { BITMAP, BYTES_PER_PIXEL, checkBitmap } from './bitmap.ts';
import { colorDepth, isColorDepth } from './depth.ts';
import { BMP_ID_SUB } from './kinds.ts';

/** The limits of a bitmap's size: on either side, and in all. */
export const MAX_SIDE = 65_535;
export const MAX_PIXELS = 67_108_864;

const undestroyed = /* @__PURE__ */ new Set<BITMAP>();

function refuse(call: string, cause: string): null {
  errorVariables.allegro_error = `${call}: ${cause}`;
  return null;
}

function describeUndestroyed(): string {
  const groups = Map.groupBy(undestroyed, (bmp) => `${bmp.w}x${bmp.h}x${bmp.depth}`);
  const bytes = (group: BITMAP[]): number => group.length * group[0].pitch * group[0].h;
  const largest = [...groups].sort(([, a], [, b]) => bytes(b) - bytes(a)).slice(0, 3);
  const list = largest.map(([size, group]) => `${group.length} of ${size}`).join(', ');
  return `${undestroyed.size} bitmaps were never passed to destroy_bitmap (${list})`;
}

/** A bitmap whose pixels are left as found, for a caller that fills them all. `null` if past the limits. */
export function allocateBitmap(depth: number, w: number, h: number, call: string): BITMAP | null {
  requireInit(call);
  if (!isColorDepth(depth)) return refuse(call, `${depth} is not a colour depth (8, 15, 16, 24 or 32)`);
  if (w < 0 || h < 0 || w > MAX_SIDE || h > MAX_SIDE || w * h > MAX_PIXELS) {
    return refuse(call, `${w}x${h} is past the limit of ${MAX_SIDE} a side and ${MAX_PIXELS} pixels`);
  }
  const pitch = w * BYTES_PER_PIXEL(depth);
  const address = tryAllocate(pitch * h);
  if (!address) throw outOfMemory(call, describeUndestroyed());
  const bmp = new BITMAP({ w, h, depth, address, pitch });
  undestroyed.add(bmp);
  return bmp;
}

/** `allocateBitmap`, filled with zeros. It truncates the sizes, but a huge one does not wrap around. */
export function clearedBitmap(depth: number, w: number, h: number, call: string): BITMAP | null {
  const toSide = (side: number): number => (Math.abs(side) > MAX_SIDE ? Math.trunc(side) : side | 0);
  const bmp = allocateBitmap(depth | 0, toSide(w), toSide(h), call);
  if (bmp) u8.fill(0, bmp.address, bmp.address + bmp.pitch * bmp.h);
  return bmp;
}

/**
 * Creates a memory bitmap of the given colour depth, filled with zeros. Past 65,535 pixels a side or
 * 8192x8192 in all it gives `null`, which the type leaves out so that ports need no checks.
 */
export function create_bitmap_ex(depth: number, w: number, h: number): BITMAP {
  return clearedBitmap(depth, w, h, 'create_bitmap_ex')!;
}

/** Creates a memory bitmap of the current colour depth, like `create_bitmap_ex`. */
export function create_bitmap(w: number, h: number): BITMAP {
  return clearedBitmap(colorDepth, w, h, 'create_bitmap')!;
}

/** Creates a bitmap that shares a part of another's pixels. Its size is cut to fit the parent. */
export function create_sub_bitmap(parent: BITMAP, x: number, y: number, w: number, h: number): BITMAP {
  checkBitmap(parent, 'create_sub_bitmap', 'parent');
  x |= 0;
  y |= 0;
  if (x < 0 || y < 0 || x > parent.w || y > parent.h) {
    throw new Error(`create_sub_bitmap: (${x}, ${y}) is outside the ${parent.w}x${parent.h} parent`);
  }
  const { depth, pitch, root } = parent;
  const sub = new BITMAP({
    w: Math.max(0, Math.min(w | 0, parent.w - x)),
    h: Math.max(0, Math.min(h | 0, parent.h - y)),
    depth,
    address: parent.address + y * pitch + x * BYTES_PER_PIXEL(depth),
    pitch,
  });
  sub.root = root;
  sub.id = (parent.id | BMP_ID_SUB) >>> 0;
  sub.x_ofs = parent.x_ofs + x;
  sub.y_ofs = parent.y_ofs + y;
  sub.previous = root.previous;
  sub.next = root;
  root.previous = sub.previous.next = sub;
  return sub;
}

/** Has `finalize` run just before the bitmap loses its pixels. */
export function onDestroy(bmp: BITMAP, finalize: () => void): void {
  bmp.finalize = finalize;
}

function retire(bmp: BITMAP): void {
  bmp.finalize?.();
  bmp.previous.next = bmp.next;
  bmp.next.previous = bmp.previous;
  bmp.previous = bmp.next = bmp;
  bmp.retire();
}

/** Frees a bitmap, and with it the pixels of its sub-bitmaps. `null` is ignored. */
export function destroy_bitmap(bmp: BITMAP | null): void {
  if (!bmp) return;
  if (bmp.root !== bmp && bmp instanceof BITMAP) {
    // A sub-bitmap may be destroyed after its parent, as C allows.
    if (bmp.depth !== 0) retire(bmp);
    return;
  }
  checkBitmap(bmp, 'destroy_bitmap');
  let part = bmp.next;
  retire(bmp);
  while (part.depth !== 0) {
    const { next } = part;
    retire(part);
    part = next;
  }
  undestroyed.delete(bmp);
  release(bmp.address);
}
