// The pixel (a, b) from a circle's centre is part of it when a² + b² - max(a, b) < r². That rule can
// be solved for any row, so a huge circle costs only what is visible of it.

import { centreOn, mirrorPoint, mirrorSpan } from './raster/mirror';
import {
  Gathered,
  bottom,
  cellSize,
  farthest,
  finish,
  left,
  nearest,
  right,
  takePen,
  top,
} from './raster/pen';
import { largestRoot, reach } from './raster/reach';

/** Draws the eight points of each step from `a` to `last` along an octant. */
function traceOctants<Cell>(radius: i64, a: i64, last: i64): void {
  let b = a === 0 ? radius : reach(radius, a);
  let excess = a * a + b * b - b - radius * radius;
  do {
    mirrorPoint<Cell>(a as i32, b as i32, false);
    if (a !== b) mirrorPoint<Cell>(b as i32, a as i32, true);
    excess += 2 * a + 1;
    // All ones or zero, since a branch here could not be predicted.
    const isOutside = ~excess >> 63;
    b += isOutside;
    excess -= (2 * b) & isOutside;
  } while (++a <= b && a <= last);
}

// @inline
function traceSteps(radius: i64, first: i64, last: i64): void {
  const isPastOctant = first > radius || first * (2 * first - 1) >= radius * radius;
  if (first > last || (first > 0 && isPastOctant)) return;
  if (cellSize === 1) traceOctants<u8>(radius, first, last);
  else if (cellSize === 4) traceOctants<u32>(radius, first, last);
  else if (cellSize === 2) traceOctants<u16>(radius, first, last);
  else traceOctants<Gathered>(radius, first, last);
}

/** As in Allegro, a negative radius takes only the first step, which gives four points on the axes. */
export function circle(x: i32, y: i32, radius: i32): void {
  takePen();
  if (!centreOn(x, y, abs(radius as i64), abs(radius as i64))) return;
  // A step can show only if it is the distance to a visible column, or to a visible row.
  const xNear = nearest(x, left, right);
  const yNear = nearest(y, top, bottom);
  const xFar = farthest(x, left, right);
  const yFar = farthest(y, top, bottom);
  const firstEnd = select(xFar, yFar, xNear <= yNear);
  traceSteps(radius, min(xNear, yNear), firstEnd);
  traceSteps(radius, max(max(xNear, yNear), firstEnd + 1), max(xFar, yFar));
  finish();
}

function fillRows<Cell>(radius: i64, row: i64, last: i64): void {
  for (; row <= last; row++) {
    const room = radius * radius - row * row;
    const isCap = row > 0 && row * (row - 1) >= room;
    mirrorSpan<Cell>((isCap ? largestRoot(room + row, 0) : largestRoot(room, 1)) as i32, row as i32);
  }
}

/** As in Allegro, a negative radius gives only the middle row and the two poles. */
export function disc(x: i32, y: i32, radius: i32): void {
  takePen();
  const extent = abs(radius as i64);
  if (!centreOn(x, y, extent, extent)) return;
  const first = nearest(y, top, bottom);
  const last = min(farthest(y, top, bottom), max(radius, 0));
  if (cellSize) fillRows<u8>(extent, first, last);
  else fillRows<Gathered>(extent, first, last);
  if (radius < 0) mirrorSpan<Gathered>(0, radius);
  finish();
}
