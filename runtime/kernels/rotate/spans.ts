// Cuts a placed sprite into spans, one for each row of the bitmap and four rows at a time. A pixel is
// in a span if its centre is covered.

import { held } from '../pixels/lanes';
import { HALF, ONE, Point, corner, times, uStep, vStep } from './placement';

/** A run of `length` pixels of a row from column x. The first shows (u, v) of the sprite. */
export class Span {
  x: i32 = 0;
  length: i32 = 0;
  u: i32 = 0;
  v: i32 = 0;
}

export const SPAN_BYTES = 16;

/** The row of the first span that was listed. */
export let firstRow = 0;

const ROWS = held(i32x4(0, 1, 2, 3));

/** `fixdiv`. */
// @inline
function over(a: i32, b: i32): i32 {
  const quotient = <f64>a / b;
  if (abs(quotient) <= 32_767) return <i32>(quotient * ONE + copysign(0.5, quotient));
  return quotient < 0 ? -i32.MAX_VALUE : i32.MAX_VALUE;
}

/** The first row whose middle is below a point. */
// @inline
function rowAfter(point: Point): i32 {
  return (point.y + HALF) >> 16;
}

/**
 * A value that gains `slope` each row down an edge from `start`, as it would be at `firstRow`. It is
 * rounded at the edge's own first visible row, since Allegro adds slopes up from there.
 */
// @inline
function along(start: Point, value: i32, slope: i32): i32 {
  const row = max(rowAfter(start), firstRow);
  return value + times((row << 16) + HALF - start.y, slope) - (row - firstRow) * slope;
}

// The values that run down the sides: x, u and v at the left ends of rows, and x at the right ends.
const LEFT_X = 0;
const LEFT_U = 1;
const LEFT_V = 2;
const RIGHT_X = 3;

/** For each value: its start and slope on the side's upper edge, and then on its lower. */
const SIDES = memory.data(4 * 16, 16);

// @inline
function setSide(
  value: i32,
  top: Point,
  atTop: i32,
  upperSlope: i32,
  turn: Point,
  atTurn: i32,
  lowerSlope: i32,
): void {
  store<i32>(SIDES + 16 * value, along(top, atTop, upperSlope));
  store<i32>(SIDES + 16 * value, upperSlope, 4);
  store<i32>(SIDES + 16 * value, along(turn, atTurn, lowerSlope), 8);
  store<i32>(SIDES + 16 * value, lowerSlope, 12);
}

/** Each side's lower edge has the slopes of the other side's upper edge. */
// @inline
function setSides(top: Point, left: Point, right: Point): void {
  const leftDrop = left.y - top.y;
  const rightDrop = right.y - top.y;
  const leftSlope = over(left.x - top.x, leftDrop);
  const rightSlope = over(right.x - top.x, rightDrop);
  setSide(LEFT_X, top, top.x, leftSlope, left, left.x, rightSlope);
  setSide(RIGHT_X, top, top.x, rightSlope, right, right.x, leftSlope);
  setSide(LEFT_U, top, top.u, over(left.u - top.u, leftDrop), left, left.u, over(right.u - top.u, rightDrop));
  setSide(LEFT_V, top, top.v, over(left.v - top.v, leftDrop), left, left.v, over(right.v - top.v, rightDrop));
}

/** A value at four rows, which count from `firstRow`. */
// @inline
function onSide(value: i32, rows: v128, isUpper: v128): v128 {
  const side = SIDES + 16 * value;
  const start = v128.bitselect(v128.load32_splat(side), v128.load32_splat(side, 8), isUpper);
  const slope = v128.bitselect(v128.load32_splat(side, 4), v128.load32_splat(side, 12), isUpper);
  return i32x4.add(start, i32x4.mul(rows, slope));
}

/** `times`, where the product is in range. */
// @inline
function timesEach(a: v128, b: v128): v128 {
  const low = i64x2.extmul_low_i32x4_s(a, b);
  return v128.shuffle<u16>(low, i64x2.extmul_high_i32x4_s(a, b), 1, 2, 5, 6, 9, 10, 13, 14);
}

/** The greater of the sprite's columns, or rows, at the two ends of each span. Negative ones are huge. */
// @inline
function farthest(start: v128, step: v128, lastPixel: v128): v128 {
  return i32x4.shr_s(i32x4.max_u(start, i32x4.add(start, i32x4.mul(step, lastPixel))), 16);
}

// @inline
function isWithin(position: i64, side: i32): bool {
  return <u64>(position >> 16) < <u64>side;
}

/** Shortens a span until one coordinate is inside the sprite at both ends, and gives its new start. */
// @inline
function trimAxis(span: Span, start: i32, step: i32, side: i32): i32 {
  for (; span.length > 0 && !isWithin(start, side); start += step, span.x++) span.length--;
  while (span.length > 0 && !isWithin(start + <i64>step * (span.length - 1), side)) span.length--;
  return start;
}

/** Rounding can put the end of a span outside the sprite. As in Allegro, u and v are mended one at a time. */
// @inline
function trim(span: Span, w: i32, h: i32): void {
  span.u = trimAxis(span, span.u, uStep, w);
  span.v = trimAxis(span, span.v, vStep, h);
}

// @inline
function storeSpans(list: i32, x: v128, length: v128, u: v128, v: v128): void {
  const upperPlaces = v128.shuffle<u32>(x, length, 0, 4, 1, 5);
  const lowerPlaces = v128.shuffle<u32>(x, length, 2, 6, 3, 7);
  const upperStarts = v128.shuffle<u32>(u, v, 0, 4, 1, 5);
  const lowerStarts = v128.shuffle<u32>(u, v, 2, 6, 3, 7);
  v128.store(list, v128.shuffle<u64>(lowerPlaces, lowerStarts, 1, 3), 48);
  v128.store(list, v128.shuffle<u64>(lowerPlaces, lowerStarts, 0, 2), 32);
  v128.store(list, v128.shuffle<u64>(upperPlaces, upperStarts, 1, 3), 16);
  v128.store(list, v128.shuffle<u64>(upperPlaces, upperStarts, 0, 2));
}

// @inline
function topCorner(): i32 {
  let top = 0;
  for (let index = 1; index < 4; index++) top = select(index, top, corner(index).y < corner(top).y);
  return top;
}

// @inline
function isClockwise(origin: Point, a: Point, b: Point): bool {
  return <f64>(a.x - origin.x) * (b.y - origin.y) > <f64>(b.x - origin.x) * (a.y - origin.y);
}

/**
 * Lists the spans of the placed sprite inside a clip rectangle, and gives their number. Some may have no
 * positive length, and up to three more are written after them.
 */
export function trace(
  list: i32,
  w: i32,
  h: i32,
  clipLeft: i32,
  clipTop: i32,
  clipRight: i32,
  clipBottom: i32,
): i32 {
  const topIndex = topCorner();
  const top = corner(topIndex);
  const turn = isClockwise(top, corner(topIndex + 1), corner(topIndex - 1)) ? 1 : -1;
  const right = corner(topIndex + turn);
  const bottom = corner(topIndex + 2);
  const left = corner(topIndex - turn);
  firstRow = max(rowAfter(top), clipTop);
  const count = min(rowAfter(bottom), clipBottom) - firstRow;
  if (count <= 0 || min(left.x, min(top.x, bottom.x)) >> 16 >= clipRight) return 0;
  if (max(right.x, max(top.x, bottom.x)) >> 16 < clipLeft) return 0;

  setSides(top, left, right);
  const leftTurn = i32x4.splat(rowAfter(left) - firstRow);
  const rightTurn = i32x4.splat(rowAfter(right) - firstRow);
  const du = i32x4.splat(uStep);
  const dv = i32x4.splat(vStep);
  const half = i32x4.splat(HALF);
  // With steps this long, the 32 bits of a lane cannot tell whether a span stays inside the sprite.
  const mayWrap = max(abs(<i64>uStep), abs(<i64>vStep)) * (clipRight - clipLeft) > i32.MAX_VALUE;

  for (let row = 0; row < count; row += 4, list += 4 * SPAN_BYTES) {
    const rows = i32x4.add(ROWS, i32x4.splat(row));
    const isUpper = i32x4.lt_s(rows, leftTurn);
    const start = onSide(LEFT_X, rows, isUpper);
    const end = onSide(RIGHT_X, rows, i32x4.lt_s(rows, rightTurn));
    const x = i32x4.max_s(i32x4.shr_s(i32x4.add(start, half), 16), i32x4.splat(clipLeft));
    const lastPixel = i32x4.sub(
      i32x4.min_s(i32x4.shr_s(i32x4.sub(end, half), 16), i32x4.splat(clipRight - 1)),
      x,
    );
    const toCentre = i32x4.sub(i32x4.add(i32x4.shl(x, 16), i32x4.splat(HALF - 1)), start);
    const u = i32x4.add(onSide(LEFT_U, rows, isUpper), timesEach(toCentre, du));
    const v = i32x4.add(onSide(LEFT_V, rows, isUpper), timesEach(toCentre, dv));
    storeSpans(list, x, i32x4.add(lastPixel, i32x4.splat(1)), u, v);

    const isInside = v128.and(
      i32x4.lt_u(farthest(u, du, lastPixel), i32x4.splat(w)),
      i32x4.lt_u(farthest(v, dv, lastPixel), i32x4.splat(h)),
    );
    if (mayWrap || !i32x4.all_true(v128.or(isInside, i32x4.lt_s(lastPixel, i32x4.splat(0))))) {
      for (let span = list; span < list + 4 * SPAN_BYTES; span += SPAN_BYTES)
        trim(changetype<Span>(span), w, h);
    }
  }
  return count;
}
