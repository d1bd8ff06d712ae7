// Copies between bitmaps of one depth. These are the commonest calls of all, so besides the block they
// take their rows as arguments, which arrive a few nanoseconds sooner.

import { block } from './pixels/block';
import { copyRows } from './pixels/copy';
import { pixelSize } from './pixels/lanes';
import { maskRows } from './pixels/mask';

/** From this many bytes on, the engine's own copy repays the cost of calling it. */
const LONG_RUN = 8192;

/** Copies all pixels. The two sides may overlap. */
export function copy(depth: i32, from: i32, fromPitch: i32, to: i32, toPitch: i32, w: i32, h: i32): void {
  let bytes = w * pixelSize(depth);
  if (fromPitch === bytes && toPitch === bytes) {
    bytes *= h;
    h = 1;
  } else if (<u32>(to - from) < <u32>(fromPitch * h)) {
    from += fromPitch * (h - 1);
    to += toPitch * (h - 1);
    fromPitch = -fromPitch;
    toPitch = -toPitch;
  }
  if (bytes < LONG_RUN && abs(to - from) >= bytes) return copyRows(from, fromPitch, to, toPitch, bytes, h);
  for (; h > 0; h--, from += fromPitch, to += toPitch) memory.copy(to, from, bytes);
}

/** Copies the pixels that are not transparent. */
export function masked(depth: i32, from: i32, fromPitch: i32, to: i32, toPitch: i32, w: i32, h: i32): void {
  maskRows(depth, false, from, fromPitch, to, toPitch, w, h);
}

export function copyBlock(depth: i32): void {
  copy(depth, block.from, block.fromPitch, block.to, block.toPitch, block.w, block.h);
}

export function maskBlock(depth: i32): void {
  masked(depth, block.from, block.fromPitch, block.to, block.toPitch, block.w, block.h);
}
