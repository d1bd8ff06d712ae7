// Arcs of circles. Angles are fixed-point, anticlockwise from the right, with 256 to a full turn.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { type Pen, penOn } from './pen.ts';
import { type PointProc, walk } from './walk.ts';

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

function trace(pen: Pen, x: number, y: number, from: number, to: number, radius: number): void {
  from &= TURN - 1;
  to &= TURN - 1;
  const start = pointAt(from, radius);
  const end = pointAt(to, radius);
  const goesRound = to < from || (from < QUARTER_TURN && to >= TURN - QUARTER_TURN);
  const turns = (end.quadrant - start.quadrant) & 3 || (goesRound ? 4 : 0);
  if (radius !== 0) {
    pen.arc(x, y, Math.abs(radius), start.quadrant, turns, start.dx, start.dy, end.dx, end.dy);
  } else {
    // As in Allegro, going right round a circle of no size strays a pixel to each side.
    pen.line(x, y, turns ? x - 1 : x, y, false);
    if (turns) pen.line(x, y, x + 1, y, false);
  }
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
  trace(penOn(bmp, color, 'arc'), x | 0, y | 0, from, to, radius | 0);
}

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
  walk(bmp, d, proc, 'do_arc', (pen) => trace(pen, x | 0, y | 0, from, to, radius | 0));
}
