// The patterned drawing modes. A pattern's sides are powers of two, and it tiles the whole bitmap.

import { inkAt, leading, storeMasked } from './raster/span';

let pattern = 0;
let patternPitch = 0;
let patternWidth = 0;
let rowMask = 0;
let anchorX = 0;
let anchorY = 0;
let size = 0;
let transparent = 0;
/** Whether the pattern's own colours are drawn, and whether its transparent pixels are. */
let keepsColors = false;
let drawsGaps = false;

// The lanes that repeat a row which is shorter than a vector, and that hold each pixel's next byte.
let repeated = i8x16.splat(0);
let rotated = i8x16.splat(0);

export function setPattern(at: i32, pitch: i32, w: i32, h: i32, x: i32, y: i32): void {
  pattern = at;
  patternPitch = pitch;
  patternWidth = w;
  rowMask = h - 1;
  anchorX = x;
  anchorY = y;
}

/** Comes after `setPattern`. */
export function setStyle(pixelSize: i32, maskColor: i32, withColors: bool, withGaps: bool): void {
  const lanes = memory.data(32, 16);
  size = pixelSize;
  transparent = maskColor;
  keepsColors = withColors as boolean;
  drawsGaps = withGaps as boolean;
  for (let lane = 0; lane < 16; lane++) {
    store<u8>(lanes + lane, lane % (patternWidth * size));
    store<u8>(lanes + lane, lane - (lane % size) + ((lane + 1) % size), 16);
  }
  repeated = v128.load(lanes);
  rotated = v128.load(lanes, 16);
}

// @inline
function patternRow(y: i32): i32 {
  return pattern + ((y - anchorY) & rowMask) * patternPitch;
}

/** Draws one pixel, whose address is `at`. */
export function plot(at: i32, x: i32, y: i32, color: i32): void {
  const own = load<i32>(patternRow(y) + ((x - anchorX) & (patternWidth - 1)) * size);
  const isGap = (own ^ transparent) << (32 - 8 * size) === 0;
  if (isGap && !drawsGaps) return;
  const value = select(own, color, isGap || keepsColors);
  if (size === 4) store<i32>(at, value);
  else if (size === 1) store<u8>(at, value);
  else store<u16>(at, value);
  if (size === 3) store<u8>(at, value >> 16, 2);
}

/** Works out each vector's worth of the pattern once, and draws it wherever it falls on the rectangle. */
export function fillRect(at: i32, pitch: i32, x: i32, y: i32, w: i32, h: i32, color: i32): void {
  const chunkWidth = size === 3 ? 4 : 16 / size;
  const chunk = chunkWidth * size;
  const period = max(patternWidth, chunkWidth) * size;
  const column = (x - anchorX) & (patternWidth - 1);
  const lead = (column & (chunkWidth - 1)) * size;
  const ink = inkAt(color, size, 0);
  const gap = inkAt(transparent, size, 0);

  for (; h > 0; h--, y++, at += pitch) {
    const row = patternRow(y);
    const end = at + w * size;
    const firstPeriodEnd = min(at - lead + period, end);
    let source = column * size - lead;
    for (let first = at - lead; first < firstPeriodEnd; first += chunk) {
      const own = i8x16.swizzle(v128.load(row + source), repeated);
      let gaps = i8x16.eq(own, gap);
      for (let byte = 1; byte < size; byte++) gaps = v128.and(gaps, i8x16.swizzle(gaps, rotated));
      const pixels = keepsColors ? own : v128.bitselect(own, ink, gaps);
      const drawn = drawsGaps ? leading(chunk) : v128.andnot(leading(chunk), gaps);

      let to = first;
      if (to < at) {
        storeMasked(to, pixels, v128.and(v128.andnot(drawn, leading(lead)), leading(min(end - to, 16))));
        to += period;
      }
      for (; to + chunk <= end; to += period) storeMasked(to, pixels, drawn);
      if (to < end) storeMasked(to, pixels, v128.and(drawn, leading(end - to)));
      source = source + chunk === period ? 0 : source + chunk;
    }
  }
}

/** Draws `count` pairs of an address and a length, on the bitmap whose first pixel is at `origin`. */
export function fillRuns(origin: i32, pitch: i32, runs: i32, count: i32, color: i32): void {
  for (; count > 0; count--, runs += 8) {
    const at = load<i32>(runs);
    const length = load<i32>(runs, 4);
    const y = (at - origin) / pitch;
    const x = (at - origin - y * pitch) / size;
    if (length === 1) plot(at, x, y, color);
    else fillRect(at, pitch, x, y, length, 1, color);
  }
}
