// An arc goes anticlockwise, always to whichever neighbouring pixel is nearest to the circle. Every
// quadrant is turned to look like the first, where `u` falls from the radius to 0 while `v` grows.

import { reach } from './circle';
import { bottom, flush, isVisible, left, nearest, positionOf, put, right, top } from './pen';

/** The steps that a leap falls short by, so that the path has settled before it matters. */
const MARGIN: i64 = 8;

/** The size of a point's offset along the `u` axis of a quadrant, which is the `v` axis of the one before. */
// @inline
function alongU(quadrant: i32, dx: i32, dy: i32): i64 {
  return abs((quadrant & 1 ? dy : dx) as i64);
}

/** Draws from a start in `quadrant` to an end `turns` quadrants on, both given as offsets from the centre. */
export function arc(
  x: i32,
  y: i32,
  radius: u32,
  quadrant: i32,
  turns: i32,
  dx1: i32,
  dy1: i32,
  dx2: i32,
  dy2: i32,
): void {
  const squared = (radius as i64) * (radius as i64);
  const diagonal = ((radius as f64) * Math.SQRT1_2) as i64;
  let u = alongU(quadrant, dx1, dy1);
  let v = alongU(quadrant + 1, dx1, dy1);
  for (let turn = 0; turn <= turns; turn++) {
    const facing = (quadrant + turn) & 3;
    const cos = i32(facing === 0) - i32(facing === 2);
    const sin = i32(facing === 1) - i32(facing === 3);
    const stopU: i64 = turn === turns ? alongU(facing, dx2, dy2) : 0;
    const stopV: i64 = turn === turns ? alongU(facing + 1, dx2, dy2) : radius;
    let excess = u * u - squared + v * v;

    while (true) {
      const isOver = u === 0 || (u <= stopU && v >= stopV);
      if (isOver && turn < turns) break;
      const px = x + cos * (u as i32) - sin * (v as i32);
      const py = y - sin * (u as i32) - cos * (v as i32);
      if (isVisible(px, py)) {
        // An arc that comes full circle does not draw its first point again.
        if (!isOver || turns === 0 || px !== x + dx1 || py !== y + dy1) put(positionOf(px, py));
      } else if (!isOver) {
        const hidden = max(nearest(px, left, right), nearest(py, top, bottom));
        const isSteep = u > v;
        const leap = min(hidden, isSteep ? min(diagonal, stopV) - v : u - stopU) - MARGIN;
        if (leap > MARGIN) {
          if (isSteep) u = reach(radius, (v += leap));
          else v = reach(radius, (u -= leap));
          excess = u * u - squared + v * v;
          continue;
        }
      }
      if (isOver) break;

      const inwards = 1 - 2 * u;
      const outwards = 1 + 2 * v;
      const afterBoth = 2 * (excess + inwards + outwards);
      const movesIn = afterBoth >= inwards;
      const movesOut = afterBoth < outwards;
      excess += select(inwards, 0, movesIn) + select(outwards, 0, movesOut);
      u -= i64(movesIn);
      v += i64(movesOut);
    }
    u = v;
    v = 0;
  }
  flush();
}
