// Copies between bitmaps of one depth. A negative pitch walks its rows upward.

import { copyRows } from './pixels/copy';
import { maskColor } from './pixels/lanes';
import { maskRows } from './pixels/mask';

/** From this many bytes on, the engine's own copy repays the cost of calling it. */
const LONG_RUN = 8192;

/** Copies a block, which may overlap its destination. */
export function copy(from: i32, fromPitch: i32, to: i32, toPitch: i32, bytes: i32, h: i32): void {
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

// @inline
function maskAtDepth(
  depth: i32,
  isMirrored: bool,
  from: i32,
  fromPitch: i32,
  to: i32,
  toPitch: i32,
  w: i32,
  h: i32,
): void {
  const mask = maskColor(depth);
  if (depth === 8) maskRows(1, isMirrored, mask, from, fromPitch, to, toPitch, w, h);
  else if (depth <= 16) maskRows(2, isMirrored, mask, from, fromPitch, to, toPitch, w, h);
  else if (depth === 24) maskRows(3, isMirrored, mask, from, fromPitch, to, toPitch, w, h);
  else maskRows(4, isMirrored, mask, from, fromPitch, to, toPitch, w, h);
}

/** Copies the pixels of a block that are not transparent. */
export function masked(depth: i32, from: i32, fromPitch: i32, to: i32, toPitch: i32, w: i32, h: i32): void {
  maskAtDepth(depth, false, from, fromPitch, to, toPitch, w, h);
}

/** `masked`, with left and right exchanged. */
export function mirrored(depth: i32, from: i32, fromPitch: i32, to: i32, toPitch: i32, w: i32, h: i32): void {
  maskAtDepth(depth, true, from, fromPitch, to, toPitch, w, h);
}
