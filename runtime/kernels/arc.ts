// An arc goes anticlockwise, always to whichever neighbouring pixel is nearest to the circle. Every
// quadrant is turned to look like the first, where `u` falls from the radius to 0 while `v` grows.

import {
  Gathered,
  bottom,
  cellSize,
  finish,
  isVisible,
  left,
  nearest,
  pitch,
  positionOf,
  putOne,
  right,
  size,
  takePen,
  top,
} from './raster/pen';
import { reach } from './raster/reach';

/** The steps that a leap falls short by, so that the path has settled before it matters. */
const MARGIN: i64 = 8;

let centreX = 0;
let centreY = 0;
let radius: i64 = 0;

// The directions of the current quadrant's axes, and the point that has been reached in it.
let cos = 0;
let sin = 0;
let pointU: i64 = 0;
let pointV: i64 = 0;

// @inline
function xAt(u: i64, v: i64): i32 {
  return centreX + cos * (u as i32) - sin * (v as i32);
}

// @inline
function yAt(u: i64, v: i64): i32 {
  return centreY - sin * (u as i32) - cos * (v as i32);
}

/** Takes up to `count` steps, but stops before (stopU, stopV). It draws them if they are all visible. */
function takeSteps<Cell>(count: i64, stopU: i64, stopV: i64, draws: bool): void {
  let u = pointU;
  let v = pointV;
  let position = positionOf(xAt(u, v), yAt(u, v));
  const inwards = (sin as i64) * pitch - cos * size;
  const outwards = -(cos as i64) * pitch - sin * size;
  // Twice how far outside the circle the diagonal neighbour is, in squared pixels.
  let excess = 2 * ((u - 1) * (u - 1) - radius * radius + (v + 1) * (v + 1));
  for (; count > 0 && u > 0 && (u > stopU || v < stopV); count--) {
    if (draws) putOne<Cell>(position);
    // All ones or zero, since a branch here could not be predicted.
    const movesIn = (-excess - 2 * u) >> 63;
    const movesOut = (excess - 2 * v - 1) >> 63;
    excess += ((6 - 4 * u) & movesIn) + ((6 + 4 * v) & movesOut);
    position += (inwards & movesIn) + (outwards & movesOut);
    u += movesIn;
    v -= movesOut;
  }
  pointU = u;
  pointV = v;
}

/** Passes over up to `count` hidden points, in one leap if there is room for it within the octant. */
function skip(count: i64, stopU: i64, stopV: i64): void {
  const isSteep = pointU > pointV;
  const diagonal = ((radius as f64) * Math.SQRT1_2) as i64;
  const leap = min(count, isSteep ? min(diagonal, stopV) - pointV : pointU - stopU) - MARGIN;
  if (leap <= MARGIN) takeSteps<Gathered>(min(count, 2 * MARGIN), stopU, stopV, false);
  else if (isSteep) pointU = reach(radius, (pointV += leap));
  else pointV = reach(radius, (pointU -= leap));
}

/** A step moves by a pixel at most, so a point's distance from the edge says how many are like it. */
function traceQuadrant(stopU: i64, stopV: i64): void {
  while (pointU > 0 && (pointU > stopU || pointV < stopV)) {
    const x = xAt(pointU, pointV);
    const y = yAt(pointU, pointV);
    if (!isVisible(x, y)) {
      skip(max(nearest(x, left, right), nearest(y, top, bottom)), stopU, stopV);
      continue;
    }
    // Only the two edges that this quadrant heads for can be reached.
    const xRoom = cos + sin > 0 ? (x as i64) - left : (right as i64) - x;
    const yRoom = cos - sin > 0 ? (y as i64) - top : (bottom as i64) - y;
    const count = min(xRoom, yRoom) + 1;
    if (cellSize === 1) takeSteps<u8>(count, stopU, stopV, true);
    else if (cellSize === 4) takeSteps<u32>(count, stopU, stopV, true);
    else if (cellSize === 2) takeSteps<u16>(count, stopU, stopV, true);
    else takeSteps<Gathered>(count, stopU, stopV, true);
  }
}

function plot(x: i32, y: i32): void {
  if (isVisible(x, y)) putOne<Gathered>(positionOf(x, y));
}

/** The size of a point's offset along the `u` axis of a quadrant, which is the `v` axis of the one before. */
// @inline
function alongU(quadrant: i32, dx: i32, dy: i32): i64 {
  return abs((quadrant & 1 ? dy : dx) as i64);
}

/** Draws from a start in `quadrant` to an end `turns` quadrants on, both given as offsets from the centre. */
export function arc(
  x: i32,
  y: i32,
  r: u32,
  quadrant: i32,
  turns: i32,
  dx1: i32,
  dy1: i32,
  dx2: i32,
  dy2: i32,
): void {
  takePen();
  centreX = x;
  centreY = y;
  radius = r;
  if (r === 0 && turns > 0) {
    // As in Allegro, going right round a circle of no size strays a pixel to each side.
    for (let step = 0; step < 4; step++) plot(x + (step & 1) * (step - 2), y);
  }
  pointU = alongU(quadrant, dx1, dy1);
  pointV = alongU(quadrant + 1, dx1, dy1);
  for (let turn = 0; turn <= turns; turn++) {
    const facing = (quadrant + turn) & 3;
    cos = i32(facing === 0) - i32(facing === 2);
    sin = i32(facing === 1) - i32(facing === 3);
    if (turn === turns) break;
    traceQuadrant(0, radius);
    pointU = pointV;
    pointV = 0;
  }
  traceQuadrant(alongU(quadrant + turns, dx2, dy2), alongU(quadrant + turns + 1, dx2, dy2));

  // An arc that comes full circle does not draw its first point again.
  const lastX = xAt(pointU, pointV);
  const lastY = yAt(pointU, pointV);
  const isBackAtStart = turns > 0 && lastX === x + dx1 && lastY === y + dy1;
  if (!isBackAtStart) plot(lastX, lastY);
  finish();
}
