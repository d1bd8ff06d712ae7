// Rectangles of one colour. Widths are in pixels, each of `size` bytes.

import { storePixel } from './pixels/lanes';
import { fillSpan, inkAt, mergeSpan } from './raster/span';

/** From this many bytes, the system's own fill and copy repay the cost of calling them. */
const BULK_BYTES = 512;
/** A long span is copied from this much of its start: whole pixels of any size, which stay cached. */
const SAMPLE_BYTES = 12_288;

function fillLongSpan(at: i32, bytes: i32, size: i32, color: i32): void {
  const isUniform = (color ^ ((color & 0xff) * 0x101_0101)) << (32 - 8 * size) === 0;
  if (isUniform) {
    memory.fill(at, color as u8, bytes);
    return;
  }
  const sample = min(bytes, SAMPLE_BYTES);
  if (size === 3) mergeSpan(at, sample, inkAt(color, 3, 0), 3, false);
  else fillSpan(at, sample, inkAt(color, size, 0));
  for (let done = sample; done < bytes; done += sample) memory.copy(at + done, at, min(sample, bytes - done));
}

export function fillRow(at: i32, w: i32, size: i32, color: i32): void {
  if (w * size >= BULK_BYTES) fillLongSpan(at, w * size, size, color);
  else if (size === 3) mergeSpan(at, w * 3, inkAt(color, 3, 0), 3, false);
  else fillSpan(at, w * size, inkAt(color, size, 0));
}

/** Fills the columns at `at` and `across` bytes further on, which may be the same one. */
// @inline
function fillColumns(at: i32, across: i32, pitch: i32, h: i32, size: i32, color: i32): void {
  for (; h > 0; h--, at += pitch) {
    storePixel(size, at, color);
    if (across) storePixel(size, at + across, color);
  }
}

// @inline
function fillSides(at: i32, across: i32, pitch: i32, h: i32, size: i32, color: i32): void {
  if (size === 1) fillColumns(at, across, pitch, h, 1, color);
  else if (size === 4) fillColumns(at, across, pitch, h, 4, color);
  else if (size === 2) fillColumns(at, across, pitch, h, 2, color);
  else fillColumns(at, across, pitch, h, 3, color);
}

export function outlineRect(at: i32, pitch: i32, w: i32, h: i32, size: i32, color: i32): void {
  fillRow(at, w, size, color);
  fillSides(at + pitch, (w - 1) * size, pitch, h - 2, size, color);
  fillRow(at + (h - 1) * pitch, w, size, color);
}

export function fillRect(at: i32, pitch: i32, w: i32, h: i32, size: i32, color: i32): void {
  const bytes = w * size;
  const ink = inkAt(color, size, 0);
  if (w === 1) {
    fillSides(at, 0, pitch, h, size, color);
  } else if (bytes === pitch) {
    fillRow(at, w * h, size, color);
  } else if (bytes >= 4 * BULK_BYTES) {
    fillLongSpan(at, bytes, size, color);
    for (let row = at + pitch; --h > 0; row += pitch) memory.copy(row, at, bytes);
  } else if (size === 3) {
    for (; h > 0; h--, at += pitch) mergeSpan(at, bytes, ink, 3, false);
  } else {
    for (; h > 0; h--, at += pitch) fillSpan(at, bytes, ink);
  }
}

export function xorRect(at: i32, pitch: i32, w: i32, h: i32, size: i32, color: i32): void {
  const ink = inkAt(color, size, 0);
  for (; h > 0; h--, at += pitch) mergeSpan(at, w * size, ink, size, true);
}
