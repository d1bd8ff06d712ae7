// Cuts a sprite that is laid on a parallelogram into spans, one for each row of the bitmap. A pixel is
// in a span if its centre is covered. All numbers are fixed point, rounded as Allegro rounds them.

const ONE = 0x1_0000;
const HALF = 0x8000;

/** A run of `length` pixels from (x, y) of the bitmap. The first shows (u, v) of the sprite. */
export class Span {
  x: i32 = 0;
  y: i32 = 0;
  length: i32 = 0;
  u: i32 = 0;
  v: i32 = 0;
}

/** A place in the bitmap, and the place in the sprite that it shows. */
class Point {
  x: i32 = 0;
  y: i32 = 0;
  u: i32 = 0;
  v: i32 = 0;
}

/** What u and v gain from each pixel of a span to the next. */
export let uStep = 0;
export let vStep = 0;

/** The corners, clockwise round the sprite from its top left, and then the slopes of two edges. */
const POINTS = memory.data(6 * offsetof<Point>(), 16);

// @inline
function point(index: i32): Point {
  return changetype<Point>(POINTS + index * offsetof<Point>());
}

// @inline
function corner(index: i32): Point {
  return point(index & 3);
}

// @inline
function set(target: Point, x: i32, y: i32, u: i32, v: i32): Point {
  target.x = x;
  target.y = y;
  target.u = u;
  target.v = v;
  return target;
}

// @inline
function times(a: i32, b: i32): i32 {
  const product = (<i64>a * b) >> 16;
  if (<i64>(<i32>product) === product) return <i32>product;
  return product > 0 ? i32.MAX_VALUE : i32.MIN_VALUE;
}

// @inline
function over(a: i32, b: f64): i32 {
  const quotient = <f64>a / b;
  if (abs(quotient) <= 32_767) return <i32>(quotient * ONE + copysign(0.5, quotient));
  return quotient < 0 ? -i32.MAX_VALUE : i32.MAX_VALUE;
}

/** What x, u and v gain in each row along an edge. It also serves the edge opposite. */
// @inline
function findSlope(slope: Point, start: Point, end: Point): Point {
  const height = <f64>(end.y - start.y);
  return set(
    slope,
    over(end.x - start.x, height),
    0,
    over(end.u - start.u, height),
    over(end.v - start.v, height),
  );
}

/** The first row whose middle is below a point. */
// @inline
function rowAfter(place: Point): i32 {
  return (place.y + HALF) >> 16;
}

/** How far the middle of a row is below a point. */
// @inline
function drop(place: Point, row: i32): i32 {
  return (row << 16) + HALF - place.y;
}

// @inline
function isClockwise(origin: Point, a: Point, b: Point): bool {
  return <f64>(a.x - origin.x) * (b.y - origin.y) > <f64>(b.x - origin.x) * (a.y - origin.y);
}

// @inline
function isWithin(position: i64, side: i32): bool {
  return <u64>(position >> 16) < <u64>side;
}

// @inline
function endsWithin(start: i32, step: i32, length: i32, side: i32): bool {
  return isWithin(start + <i64>step * (length - 1), side);
}

/**
 * Rounding can put the end of a span just outside the sprite. This shortens it until one coordinate is
 * inside at both ends, and gives that coordinate's new start. As in Allegro, the other does not follow.
 */
// @inline
function trim(span: Span, start: i32, step: i32, side: i32): i32 {
  for (; span.length > 0 && !isWithin(start, side); start += step, span.x++) span.length--;
  while (span.length > 0 && !endsWithin(start, step, span.length, side)) span.length--;
  return start;
}

/**
 * Lays a sprite of `w` by `h` pixels with its point (cx, cy) at (x, y), scaled and turned about that
 * point by an angle with the given cosine and sine.
 */
export function place(
  w: i32,
  h: i32,
  x: i32,
  y: i32,
  cx: i32,
  cy: i32,
  cos: i32,
  sin: i32,
  scale: i32,
  isFlipped: bool,
): void {
  const width = times(w << 16, scale);
  const height = times(h << 16, scale);
  const pivotX = times(cx, scale);
  const pivotY = times(cy, scale);
  const acrossX = times(width, cos);
  const acrossY = times(width, sin);
  let downX = -times(height, sin);
  let downY = times(height, cos);
  x += times(pivotY, sin) - times(pivotX, cos);
  y -= times(pivotX, sin) + times(pivotY, cos);
  if (isFlipped) {
    x += downX;
    y += downY;
    downX = -downX;
    downY = -downY;
  }
  set(corner(0), x, y, 0, 0);
  set(corner(1), x + acrossX, y + acrossY, (w << 16) - 1, 0);
  set(corner(2), x + acrossX + downX, y + acrossY + downY, (w << 16) - 1, (h << 16) - 1);
  set(corner(3), x + downX, y + downY, 0, (h << 16) - 1);
  const area = <f64>acrossX * downY - <f64>downX * acrossY;
  uStep = <i32>((<f64>downY * ONE * (<f64>w * ONE)) / area);
  vStep = <i32>((<f64>acrossY * ONE * (<f64>h * ONE)) / (0 - area));
}

/** Notes in `length` where each span ends, along an edge of the right side. Gives the span after them. */
// @inline
function traceRight(span: Span, start: Point, slope: Point, row: i32, endRow: i32, clipRight: i32): Span {
  const xSlope = slope.x;
  for (let x = start.x + times(drop(start, row), xSlope) - HALF; row < endRow; row++, x += xSlope) {
    span.length = min((x >> 16) + 1, clipRight);
    span = next(span);
  }
  return span;
}

// @inline
function next(span: Span): Span {
  return changetype<Span>(changetype<usize>(span) + offsetof<Span>());
}

/** Completes the spans along an edge of the left side, whose lengths still hold their right ends. */
// @inline
function traceLeft(
  span: Span,
  start: Point,
  slope: Point,
  row: i32,
  endRow: i32,
  clipLeft: i32,
  w: i32,
  h: i32,
): Span {
  const du = uStep;
  const dv = vStep;
  let x = start.x + times(drop(start, row), slope.x);
  let u = start.u + times(drop(start, row), slope.u);
  let v = start.v + times(drop(start, row), slope.v);
  for (; row < endRow; row++, x += slope.x, u += slope.u, v += slope.v, span = next(span)) {
    const first = max((x + HALF) >> 16, clipLeft);
    const length = span.length - first;
    const toCentre = (first << 16) + HALF - 1 - x;
    const firstU = u + times(toCentre, du);
    const firstV = v + times(toCentre, dv);
    span.x = first;
    span.y = row;
    span.length = length;
    span.u = firstU;
    span.v = firstV;
    if (length <= 0) span.length = 0;
    else if (
      !isWithin(firstU, w) ||
      !isWithin(firstV, h) ||
      !endsWithin(firstU, du, length, w) ||
      !endsWithin(firstV, dv, length, h)
    ) {
      span.u = trim(span, firstU, du, w);
      span.v = trim(span, firstV, dv, h);
    }
  }
  return span;
}

/**
 * Lists the spans of the placed sprite inside a clip rectangle, and gives the address after the last.
 * Some may be empty.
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
  let topIndex = 0;
  for (let index = 1; index < 4; index++)
    topIndex = select(index, topIndex, corner(index).y < corner(topIndex).y);
  const top = corner(topIndex);
  const turn = isClockwise(top, corner(topIndex + 1), corner(topIndex - 1)) ? 1 : -1;
  const right = corner(topIndex + turn);
  const bottom = corner(topIndex + 2);
  const left = corner(topIndex - turn);
  const firstRow = max(rowAfter(top), clipTop);
  const endRow = min(rowAfter(bottom), clipBottom);
  if (firstRow >= endRow || min(left.x, min(top.x, bottom.x)) >> 16 >= clipRight) return list;
  if (max(right.x, max(top.x, bottom.x)) >> 16 < clipLeft) return list;

  const toLeft = findSlope(point(4), top, left);
  const toRight = findSlope(point(5), top, right);
  const leftTurn = min(max(rowAfter(left), firstRow), endRow);
  const rightTurn = min(max(rowAfter(right), firstRow), endRow);
  const first = changetype<Span>(list);
  traceRight(
    traceRight(first, top, toRight, firstRow, rightTurn, clipRight),
    right,
    toLeft,
    rightTurn,
    endRow,
    clipRight,
  );
  const turned = traceLeft(first, top, toLeft, firstRow, leftTurn, clipLeft, w, h);
  return changetype<i32>(traceLeft(turned, left, toRight, leftTurn, endRow, clipLeft, w, h));
}
