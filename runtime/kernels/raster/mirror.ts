// The fourfold symmetry of circles and ellipses. Nothing that lies on an axis is drawn twice.

import {
  bottom,
  color,
  isVisible,
  left,
  pitch,
  positionOf,
  put,
  right,
  size,
  span,
  storeColor,
  storeSize,
  top,
} from './pen';

// @inline
function storeCorners(bytes: i32, at: i32, across: i32, down: i32): void {
  const value = color;
  storeColor(at, bytes, value);
  storeColor(at + across, bytes, value);
  storeColor(at + down, bytes, value);
  storeColor(at + down + across, bytes, value);
}

// @inline
function plot(x: i32, y: i32): void {
  if (isVisible(x, y)) put(positionOf(x, y));
}

function plotEach(x: i32, y: i32, dx: i32, dy: i32, flipsYFirst: bool): void {
  plot(x + dx, y + dy);
  if (dy && flipsYFirst) plot(x + dx, y - dy);
  if (dx) plot(x - dx, y + dy);
  if (dy && !flipsYFirst) plot(x + dx, y - dy);
  if (dx && dy) plot(x - dx, y - dy);
}

/** Whether all that is within `rx` and `ry` of a point is visible, and can simply be stored. */
// @inline
export function isPlain(x: i32, y: i32, rx: i64, ry: i64): bool {
  return storeSize > 0 && -rx + x >= left && rx + x <= right && -ry + y >= top && ry + y <= bottom;
}

/** Draws a point and its three reflections about (x, y). A walker sees the order that `flipsYFirst` sets. */
// @inline
export function mirrorPoint(x: i32, y: i32, dx: i32, dy: i32, plain: bool, flipsYFirst: bool): void {
  if (!plain) {
    plotEach(x, y, dx, dy, flipsYFirst);
    return;
  }
  const at = positionOf(x - dx, y - dy) as i32;
  const across = 2 * dx * size;
  const down = 2 * dy * (pitch as i32);
  if (size === 1) storeCorners(1, at, across, down);
  else if (size === 4) storeCorners(4, at, across, down);
  else storeCorners(2, at, across, down);
}

/** Draws the spans that reach `dx` to each side of x, `dy` above and below y. */
// @inline
export function mirrorSpan(x: i32, y: i32, dx: i32, dy: i32): void {
  const x1 = max((x as i64) - dx, i32.MIN_VALUE) as i32;
  const x2 = min((x as i64) + dx, i32.MAX_VALUE) as i32;
  span(x1, x2, y + dy);
  if (dy) span(x1, x2, y - dy);
}
