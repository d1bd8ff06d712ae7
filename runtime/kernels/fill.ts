// Rectangles of one colour. Widths are in pixels, each of `size` bytes.

import { fillSpan, inkAt, xorSpan } from './raster/span';

/** From this many bytes, the system's own fill repays the cost of calling it. */
const BULK_BYTES = 2048;

export function fillRect(at: i32, pitch: i32, w: i32, h: i32, size: i32, color: i32): void {
  const ink = inkAt(color, size, 0);
  let bytes = w * size;
  if (bytes === pitch) {
    bytes *= h;
    h = 1;
  }
  if (bytes >= BULK_BYTES && i8x16.all_true(i8x16.eq(ink, i8x16.splat(color as i8)))) {
    for (; h > 0; h--, at += pitch) memory.fill(at, color as u8, bytes);
  } else {
    for (; h > 0; h--, at += pitch) fillSpan(at, bytes, ink, size);
  }
}

export function xorRect(at: i32, pitch: i32, w: i32, h: i32, size: i32, color: i32): void {
  const ink = inkAt(color, size, 0);
  for (; h > 0; h--, at += pitch) xorSpan(at, w * size, ink, size);
}
