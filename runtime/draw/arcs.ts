// Arcs of circles. Angles are fixed-point, anticlockwise from the right, with 256 to a full turn.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { createKernel, type Kernel, arcKernel } from '../compiled/arc.ts';
import { aimPen } from './pen.ts';
import { type PointProc, Walker } from './walk.ts';

const TURN = 0x100_0000;
const QUARTER_TURN = TURN / 4;

const roundAway = (value: number): number => Math.trunc(value < 0 ? value - 0.5 : value + 0.5);

function pointAt(angle: number, radius: number): { dx: number; dy: number; quadrant: number } {
  const radians = angle * ((2 * Math.PI) / TURN);
  const across = Math.cos(radians) * radius;
  const up = Math.sin(radians) * radius;
  const quadrant = up >= 0 ? (across >= 0 ? 0 : 1) : across >= 0 ? 3 : 2;
  return { dx: roundAway(across), dy: roundAway(-up), quadrant };
}

function trace(kernel: Kernel, x: number, y: number, from: number, to: number, radius: number): void {
  from &= TURN - 1;
  to &= TURN - 1;
  const start = pointAt(from, radius);
  const end = pointAt(to, radius);
  const goesRound = to < from || (from < QUARTER_TURN && to >= TURN - QUARTER_TURN);
  const turns = (end.quadrant - start.quadrant) & 3 || (goesRound ? 4 : 0);
  kernel.arc(x, y, Math.abs(radius), start.quadrant, turns, start.dx, start.dy, end.dx, end.dy);
}

/** Draws an arc about (x, y), anticlockwise between two fixed-point angles of 256 to a turn. */
export function arc(
  bmp: BITMAP,
  x: number,
  y: number,
  from: number,
  to: number,
  radius: number,
  color: number,
): void {
  checkBitmap(bmp, 'arc');
  aimPen(bmp, color, 'arc');
  trace(arcKernel(), x | 0, y | 0, from, to, radius | 0);
}

const walker = /* @__PURE__ */ new Walker('do_arc', createKernel);

/** Calls `proc(bmp, x, y, d)` for each point of an arc, in order. */
export function do_arc<Target>(
  bmp: Target,
  x: number,
  y: number,
  from: number,
  to: number,
  radius: number,
  d: number,
  proc: PointProc<Target>,
): void {
  walker.walk(bmp, d, proc, (kernel) => trace(kernel, x | 0, y | 0, from, to, radius | 0));
}
