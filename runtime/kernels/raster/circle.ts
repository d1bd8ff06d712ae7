// The pixel (a, b) from a circle's centre is part of it when a² + b² - max(a, b) < r². That rule can
// be solved for any row, so a huge circle costs only what is visible of it.

import { isPlain, mirrorPoint, mirrorSpan } from './mirror';
import { bottom, farthest, flush, left, nearest, right, top } from './pen';

/** The largest root with `root * (root - offset) < n`, for an offset of 0 or 1. */
// @inline
function largestRoot(n: i64, offset: i64): i64 {
  const root = (sqrt(n as f64) as i64) + 1;
  const lower = root - i64(root * (root - offset) >= n);
  return lower - i64(lower * (lower - offset) >= n);
}

/** How far a circle reaches at `across` from its centre, where that is no less than `across`. */
// @inline
export function reach(radius: i64, across: i64): i64 {
  return largestRoot(radius * radius - across * across, 1);
}

/** Draws the eight points of each step from `a` to `last` along an octant. */
function traceOctants(x: i32, y: i32, radius: i64, a: i64, last: i64): void {
  if (a > last || a > radius) return;
  const plain = isPlain(x, y, radius, radius);
  let b = a === 0 ? radius : reach(radius, a);
  let excess = a * a + b * b - b - radius * radius;
  for (; a <= b && a <= last; a++) {
    mirrorPoint(x, y, a as i32, b as i32, plain, false);
    if (a !== b) mirrorPoint(x, y, b as i32, a as i32, plain, true);
    excess += 2 * a + 1;
    const isOutside = excess >= 0;
    b -= i64(isOutside);
    excess -= select(2 * b, 0, isOutside);
  }
}

export function circle(x: i32, y: i32, radius: i32): void {
  if (radius > 0) {
    // A step can show only if it is the distance to a visible column, or to a visible row.
    const xNear = nearest(x, left, right);
    const yNear = nearest(y, top, bottom);
    const xFar = farthest(x, left, right);
    const yFar = farthest(y, top, bottom);
    const firstEnd = select(xFar, yFar, xNear <= yNear);
    traceOctants(x, y, radius, min(xNear, yNear), firstEnd);
    traceOctants(x, y, radius, max(max(xNear, yNear), firstEnd + 1), max(xFar, yFar));
  } else {
    // As in Allegro, a negative radius gives the four points on the axes.
    mirrorPoint(x, y, 0, radius, false, false);
    if (radius) mirrorPoint(x, y, radius, 0, false, true);
  }
  flush();
}

export function disc(x: i32, y: i32, radius: i32): void {
  if (radius > 0) {
    const squared = (radius as i64) * radius;
    const last = min(farthest(y, top, bottom), radius);
    for (let row = nearest(y, top, bottom); row <= last; row++) {
      const room = squared - row * row;
      const isCap = row * (row - 1) >= room;
      mirrorSpan(x, y, largestRoot(select(room + row, room, isCap), i64(!isCap)) as i32, row as i32);
    }
  } else {
    // As in Allegro, a negative radius gives the middle row and the two poles.
    mirrorSpan(x, y, -radius, 0);
    if (radius) mirrorSpan(x, y, 0, radius);
  }
  flush();
}
