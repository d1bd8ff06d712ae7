// Cubic Bézier curves, given as the x and y of a start, two guides and an end.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { scratch } from '../core/scratch.ts';
import { lineKernel } from '../compiled/line.ts';
import { i32 } from '../core/memory.ts';
import { checkPoints } from './coordinates.ts';
import { aimPen } from './pen.ts';

/** An array or a typed array to be filled. */
type Samples = Record<number, number>;

const MAX_SAMPLES = 64;

/** Samples the x (`axis` 0) or y (1) of a curve by forward differences, rounding as Allegro's do. */
function sample(points: ArrayLike<number>, axis: number, count: number, samples: Samples, at: number): void {
  const start = points[axis] | 0;
  const firstGuide = points[axis + 2] | 0;
  const secondGuide = points[axis + 4] | 0;
  const end = points[axis + 6] | 0;
  const step = 1 / (count - 1);
  const linear = 3 * step * (firstGuide - start);
  const square = step * step * (3 * (secondGuide - 2 * firstGuide + start));
  const cubic = step * step * step * (end + 3 * (firstGuide - secondGuide) - start);

  let position = start + 0.5;
  let speed = cubic - square + linear;
  let acceleration = 2 * square - 6 * cubic;
  samples[at] = start;
  for (let index = 1; index < count; index++) {
    acceleration += 6 * cubic;
    speed += acceleration;
    position += speed;
    samples[at + index] = position | 0;
  }
}

/** Fills `xs` and `ys` with `count` points along the Bézier curve of four x, y pairs. */
export function calc_spline(points: ArrayLike<number>, count: number, xs: Samples, ys: Samples): void {
  checkPoints(points, 4, 'calc_spline');
  sample(points, 0, count | 0, xs, 0);
  sample(points, 1, count | 0, ys, 0);
}

function legLength(points: ArrayLike<number>, at: number): number {
  const dx = (points[at + 2] | 0) - (points[at] | 0);
  const dy = (points[at + 3] | 0) - (points[at + 1] | 0);
  return Math.sqrt(dx * dx + dy * dy);
}

/** Draws the Bézier curve of four x, y pairs: from the first to the last, guided by the two between. */
export function spline(bmp: BITMAP, points: ArrayLike<number>, color: number): void {
  checkBitmap(bmp, 'spline');
  checkPoints(points, 4, 'spline');
  const length = legLength(points, 0) + legLength(points, 2) + legLength(points, 4);
  const count = Math.min((Math.sqrt(length) * 1.2) | 0, MAX_SAMPLES);
  const xs = scratch(8 * MAX_SAMPLES, 'spline');
  const ys = xs + 4 * MAX_SAMPLES;
  sample(points, 0, count, i32, xs >> 2);
  sample(points, 1, count, i32, ys >> 2);
  aimPen(bmp, color, 'spline');
  lineKernel().polyline(xs, ys, count);
}
