// Cuts a sprite that is laid on a parallelogram into spans, one for each row of the bitmap. A pixel is
// in a span if its centre is covered. All numbers are fixed point, rounded as Allegro rounds them.

const HALF = 0x8000;

/** A run of `length` pixels from (x, y) of the bitmap. The first shows (u, v) of the sprite. */
export class Span {
  x: i32 = 0;
  y: i32 = 0;
  length: i32 = 0;
  u: i32 = 0;
  v: i32 = 0;
}

/** What u and v gain from each pixel of a span to the next. */
export let uStep = 0;
export let vStep = 0;

// A point, or the slope of an edge, is a vector of x and y in the bitmap and u and v in the sprite.
const X = 0;
const Y = 1;
const U = 2;
const V = 3;

/** The corners, clockwise round the sprite from its top left. */
const CORNERS = memory.data(64, 16);

// @inline
function corner(index: i32): usize {
  return CORNERS + ((index & 3) << 4);
}

// @inline
function part(point: usize, lane: i32): i32 {
  return load<i32>(point + 4 * lane);
}

// @inline
function times(a: i32, b: i32): i32 {
  const product = <i64>a * b;
  if (<u64>(product + 0x7fff_ffff_0000) <= 0xffff_fffe_0000) return <i32>(product >> 16);
  return product > 0 ? i32.MAX_VALUE : i32.MIN_VALUE;
}

// @inline
function over(a: i32, b: i32): i32 {
  if (b === 0) return a < 0 ? -i32.MAX_VALUE : i32.MAX_VALUE;
  const quotient = <f64>a / b;
  if (abs(quotient) > 32_767) return quotient < 0 ? -i32.MAX_VALUE : i32.MAX_VALUE;
  return <i32>(quotient * 0x1_0000 + copysign(0.5, quotient));
}

/** What one part gains in each row along an edge. */
// @inline
function slopeOf(start: usize, end: usize, lane: i32): i32 {
  return over(part(end, lane) - part(start, lane), part(end, Y) - part(start, Y));
}

/** One part of an edge where it crosses the middle of a row. */
// @inline
function crossing(start: usize, lane: i32, slope: i32, row: i32): i32 {
  return part(start, lane) + times((row << 16) + HALF - part(start, Y), slope);
}

/** The first row whose middle is below a point. */
// @inline
function rowAfter(point: usize): i32 {
  return (part(point, Y) + HALF) >> 16;
}

/** The cross product of the edges from one corner to two others. */
// @inline
function cross(origin: usize, a: usize, b: usize): f64 {
  const ax = <f64>(part(a, X) - part(origin, X));
  const bx = <f64>(part(b, X) - part(origin, X));
  return ax * (part(b, Y) - part(origin, Y)) - bx * (part(a, Y) - part(origin, Y));
}

// @inline
function isWithin(position: i64, side: i32): bool {
  return <u64>position < (<u64>side) << 16;
}

/**
 * Rounding can put the end of a span just outside the sprite. This shortens it until one coordinate is
 * inside at both ends, and gives that coordinate's new start. As in Allegro, the other does not follow.
 */
function trim(span: Span, start: i32, step: i32, side: i32): i32 {
  for (; span.length > 0 && !isWithin(start, side); start += step, span.x++) span.length--;
  while (span.length > 0 && !isWithin(start + <i64>step * (span.length - 1), side)) span.length--;
  return start;
}

// @inline
function fits(start: i32, step: i32, length: i32, side: i32): bool {
  return isWithin(start, side) && isWithin(start + <i64>step * (length - 1), side);
}

/** Lays a sprite of `w` by `h` with its top left at (x, y), and its top and left edges along two vectors. */
export function place(
  w: i32,
  h: i32,
  x: i32,
  y: i32,
  acrossX: i32,
  acrossY: i32,
  downX: i32,
  downY: i32,
): void {
  const lastU = (w << 16) - 1;
  const lastV = (h << 16) - 1;
  v128.store(corner(0), i32x4(x, y, 0, 0));
  v128.store(corner(1), i32x4(x + acrossX, y + acrossY, lastU, 0));
  v128.store(corner(2), i32x4(x + acrossX + downX, y + acrossY + downY, lastU, lastV));
  v128.store(corner(3), i32x4(x + downX, y + downY, 0, lastV));
  const area = <f64>acrossX * downY - <f64>downX * acrossY;
  uStep = <i32>((<f64>downY * 0x1_0000 * (<f64>w * 0x1_0000)) / area);
  vStep = <i32>((<f64>acrossY * 0x1_0000 * (<f64>h * 0x1_0000)) / (0 - area));
}

/** Lists the placed sprite's spans inside a clip rectangle, and gives the address after the last. */
export function trace(
  list: i32,
  w: i32,
  h: i32,
  clipLeft: i32,
  clipTop: i32,
  clipRight: i32,
  clipBottom: i32,
): i32 {
  let topIndex = 0;
  for (let index = 1; index < 4; index++)
    if (part(corner(index), Y) < part(corner(topIndex), Y)) topIndex = index;
  const top = corner(topIndex);
  const turn = cross(top, corner(topIndex + 1), corner(topIndex - 1)) > 0 ? 1 : -1;
  const right = corner(topIndex + turn);
  const bottom = corner(topIndex + 2);
  const left = corner(topIndex - turn);
  if (min(part(left, X), min(part(top, X), part(bottom, X))) >> 16 >= clipRight) return list;
  if (max(part(right, X), max(part(top, X), part(bottom, X))) >> 16 < clipLeft) return list;

  // Between the rows at which a side turns its corner, both sides are straight.
  const endRow = min(rowAfter(bottom), clipBottom);
  for (let row = max(rowAfter(top), clipTop), leftFrom = row, rightFrom = row; row < endRow;) {
    const isLeftUpper = row < rowAfter(left);
    const isRightUpper = row < rowAfter(right);
    if (!isLeftUpper) leftFrom = max(leftFrom, rowAfter(left));
    if (!isRightUpper) rightFrom = max(rightFrom, rowAfter(right));
    const stop = min(
      endRow,
      min(isLeftUpper ? rowAfter(left) : endRow, isRightUpper ? rowAfter(right) : endRow),
    );

    const leftStart = isLeftUpper ? top : left;
    const leftEnd = isLeftUpper ? left : bottom;
    const rightStart = isRightUpper ? top : right;
    const xSlope = slopeOf(leftStart, leftEnd, X);
    const uSlope = slopeOf(leftStart, leftEnd, U);
    const vSlope = slopeOf(leftStart, leftEnd, V);
    const endSlope = slopeOf(rightStart, isRightUpper ? right : bottom, X);
    let x = crossing(leftStart, X, xSlope, leftFrom) + xSlope * (row - leftFrom);
    let u = crossing(leftStart, U, uSlope, leftFrom) + uSlope * (row - leftFrom);
    let v = crossing(leftStart, V, vSlope, leftFrom) + vSlope * (row - leftFrom);
    let end = crossing(rightStart, X, endSlope, rightFrom) + endSlope * (row - rightFrom);

    for (; row < stop; row++, x += xSlope, u += uSlope, v += vSlope, end += endSlope) {
      const first = max((x + HALF) >> 16, clipLeft);
      const length = min(((end - HALF) >> 16) + 1, clipRight) - first;
      if (length <= 0) continue;
      const toCentre = (first << 16) + HALF - 1 - x;
      const span = changetype<Span>(list);
      span.x = first;
      span.y = row;
      span.length = length;
      span.u = u + times(toCentre, uStep);
      span.v = v + times(toCentre, vStep);
      if (!fits(span.u, uStep, length, w) || !fits(span.v, vStep, length, h)) {
        span.u = trim(span, span.u, uStep, w);
        span.v = trim(span, span.v, vStep, h);
        if (span.length === 0) continue;
      }
      list += offsetof<Span>();
    }
  }
  return list;
}
