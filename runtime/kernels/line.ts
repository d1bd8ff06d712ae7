// A line takes one step for each pixel of its major axis. After `step` of them it has moved
// `step * minor / major` along the other, with a half rounded away from the start.

import { BATCH_SIZE } from '../draw/pen-layout';
import {
  Gathered,
  bottom,
  cellSize,
  color,
  finish,
  isVisible,
  left,
  pitch,
  positionOf,
  put,
  reserve,
  right,
  size,
  takePen,
  top,
} from './raster/pen';

/** The first step at which the line has moved `offset` along its minor axis. */
function firstStepAt(offset: i64, major: i64, minor: i64): i64 {
  if (offset <= 0) return 0;
  if (offset > minor) return major + 1;
  return (((offset * major - (major >> 1) + minor - 1) as u64) / (minor as u64)) as i64;
}

/** How far one must go from `start`, forwards or backwards, to be from `low` to `high`. */
// @inline
function entering(start: i32, isForwards: bool, low: i32, high: i32): i64 {
  return isForwards ? (low as i64) - start : (start as i64) - high;
}

/** Draws `count` points. The line moves diagonally whenever `error` has grown to zero. */
function trace<Cell>(
  position: i64,
  count: i64,
  straight: i64,
  diagonal: i64,
  error: i64,
  major: i64,
  minor: i64,
): void {
  const value = color;
  const fall = minor - major;
  for (; count > 0; count -= BATCH_SIZE) {
    const points = min(count, BATCH_SIZE) as i32;
    let entry = reserve<Cell>(points);
    const end = entry + points * 8;
    do {
      put<Cell>(position, value, entry);
      position += select(diagonal, straight, error >= 0);
      error = select(error + fall, error + minor, error >= 0);
      entry += 8;
    } while (entry !== end);
  }
}

// @inline
function segment(x1: i32, y1: i32, x2: i32, y2: i32, omitsEnd: bool): void {
  const isRightwards = x2 >= x1;
  const isDownwards = y2 >= y1;
  const w = abs((x2 as i64) - x1);
  const h = abs((y2 as i64) - y1);
  const xStep: i64 = select(size, -size, isRightwards);
  const yStep = select(pitch, -pitch, isDownwards);
  const major = max(w, h);
  const minor = min(w, h);
  const straight = select(xStep, yStep, w >= h);
  const sideways = xStep + yStep - straight;

  let position = positionOf(x1, y1);
  let remainder = major >> 1;
  let count = omitsEnd ? major : major + 1;
  if (!isVisible(x1, y1) || !isVisible(x2, y2)) {
    const xIn = entering(x1, isRightwards, left, right);
    const yIn = entering(y1, isDownwards, top, bottom);
    const xOut = entering(x1, isRightwards, right, left) + 1;
    const yOut = entering(y1, isDownwards, bottom, top) + 1;
    const first = max(select(xIn, yIn, w >= h), firstStepAt(select(yIn, xIn, w >= h), major, minor));
    const end = min(select(xOut, yOut, w >= h), firstStepAt(select(yOut, xOut, w >= h), major, minor));
    count = min(count, end) - first;
    if (count <= 0) return;
    const moved = (((first * minor + remainder) as u64) / (major as u64)) as i64;
    position += first * straight + moved * sideways;
    remainder += first * minor - moved * major;
  }

  const diagonal = straight + sideways;
  const error = remainder + minor - major;
  if (cellSize === 1) trace<u8>(position, count, straight, diagonal, error, major, minor);
  else if (cellSize === 2) trace<u16>(position, count, straight, diagonal, error, major, minor);
  else if (cellSize === 4) trace<u32>(position, count, straight, diagonal, error, major, minor);
  else trace<Gathered>(position, count, straight, diagonal, error, major, minor);
}

export function line(x1: i32, y1: i32, x2: i32, y2: i32): void {
  takePen();
  segment(x1, y1, x2, y2, false);
  finish();
}

/** Joins `count` points. A joint is drawn once, so that XOR and translucency do not show it. */
export function polyline(xs: i32, ys: i32, count: i32): void {
  takePen();
  for (; count > 1; count--, xs += 4, ys += 4) {
    segment(load<i32>(xs), load<i32>(ys), load<i32>(xs, 4), load<i32>(ys, 4), count > 2);
  }
  finish();
}
