// The fourfold symmetry of circles and ellipses. Nothing that lies on an axis is gathered twice.

import {
  bottom,
  color,
  isColumnVisible,
  isGathered,
  isRowVisible,
  left,
  pitch,
  positionOf,
  put,
  putOne,
  putRun,
  reserve,
  right,
  size,
  top,
} from './pen';

let centreX = 0;
let centreY = 0;
let centre: i64 = 0;
let isAllVisible: bool = false;

/** Starts a shape that reaches no further than `rx` and `ry` from its centre, and says if any can show. */
// @inline
export function centreOn(x: i32, y: i32, rx: i64, ry: i64): bool {
  centreX = x;
  centreY = y;
  centre = positionOf(x, y);
  isAllVisible = -rx + x >= left && rx + x <= right && -ry + y >= top && ry + y <= bottom;
  return isAllVisible || (rx + x >= left && -rx + x <= right && ry + y >= top && -ry + y <= bottom);
}

/** Draws a point and its three reflections. `flipsYFirst` sets the order that a walker sees. */
// @inline
export function mirrorPoint<Cell>(dx: i32, dy: i32, flipsYFirst: bool): void {
  const across = (dx as i64) * (isGathered<Cell>() ? (size as i64) : (sizeof<Cell>() as i64));
  const below = centre + (dy as i64) * pitch;
  const above = centre - (dy as i64) * pitch;
  if (isAllVisible && (!isGathered<Cell>() || (dx !== 0 && dy !== 0))) {
    const entries = reserve<Cell>(4);
    const value = color;
    put<Cell>(below + across, value, entries);
    put<Cell>(below - across, value, entries + (flipsYFirst ? 16 : 8));
    put<Cell>(above + across, value, entries + (flipsYFirst ? 8 : 16));
    put<Cell>(above - across, value, entries + 24);
    return;
  }
  const hasEast = isColumnVisible(centreX + dx);
  const hasWest = dx !== 0 && isColumnVisible(centreX - dx);
  // A walker gets here only for a pair on an axis, whose order is the same either way.
  if (isRowVisible(centreY + dy)) {
    if (hasEast) putOne<Cell>(below + across);
    if (hasWest) putOne<Cell>(below - across);
  }
  if (dy !== 0 && isRowVisible(centreY - dy)) {
    if (hasEast) putOne<Cell>(above + across);
    if (hasWest) putOne<Cell>(above - across);
  }
}

/** Draws the spans that reach `dx` to each side of the centre, `dy` above and below it. */
// @inline
export function mirrorSpan<Cell>(dx: i32, dy: i32): void {
  let before = dx;
  let after = dx;
  if (!isAllVisible) {
    const toLeft = min((centreX as i64) - left, dx);
    const toRight = min((right as i64) - centreX, dx);
    if (toLeft + toRight < 0) return;
    before = toLeft as i32;
    after = toRight as i32;
  }
  const at = (centre as i32) - before * size;
  const down = dy * (pitch as i32);
  if (isAllVisible || isRowVisible(centreY + dy)) putRun<Cell>(at + down, before + after + 1);
  if (dy !== 0 && (isAllVisible || isRowVisible(centreY - dy))) putRun<Cell>(at - down, before + after + 1);
}
