// A line takes one step for each pixel of its major axis. After `step` of them it has moved
// `step * minor / major` along the other, with a half rounded away from the start.

import {
  bottom,
  color,
  flush,
  isVisible,
  left,
  pitch,
  positionOf,
  put,
  right,
  size,
  storeColor,
  storeSize,
  top,
} from './pen';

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

// @inline
function trace(
  bytes: i32,
  position: i64,
  count: i64,
  straight: i64,
  diagonal: i64,
  error: i64,
  major: i64,
  minor: i64,
): void {
  const value = color;
  for (; count > 0; count--) {
    if (bytes) storeColor(position as i32, bytes, value);
    else put(position);
    position += select(diagonal, straight, error >= 0);
    error += select(minor - major, minor, error >= 0);
  }
}

export function line(x1: i32, y1: i32, x2: i32, y2: i32, omitsEnd: bool): void {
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
  if (storeSize === 1) trace(1, position, count, straight, diagonal, error, major, minor);
  else if (storeSize === 2) trace(2, position, count, straight, diagonal, error, major, minor);
  else if (storeSize === 4) trace(4, position, count, straight, diagonal, error, major, minor);
  else trace(0, position, count, straight, diagonal, error, major, minor);
  flush();
}
