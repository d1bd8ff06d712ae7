// Where a rotated sprite lies on the bitmap. All numbers are fixed point, rounded as Allegro rounds them.

export const ONE = 0x1_0000;
export const HALF = 0x8000;

/** A place in the bitmap, and the place in the sprite that it shows. */
export class Point {
  x: i32 = 0;
  y: i32 = 0;
  u: i32 = 0;
  v: i32 = 0;
}

/** What u and v gain from each pixel of a row to the next. */
export let uStep = 0;
export let vStep = 0;

const CORNERS = memory.data(4 * offsetof<Point>(), 16);

/** The corners go clockwise round the sprite from its top left, and on round again. */
// @inline
export function corner(index: i32): Point {
  return changetype<Point>(CORNERS + (index & 3) * offsetof<Point>());
}

// @inline
function setCorner(index: i32, x: i32, y: i32, u: i32, v: i32): void {
  const point = corner(index);
  point.x = x;
  point.y = y;
  point.u = u;
  point.v = v;
}

/** `fixmul`. */
// @inline
export function times(a: i32, b: i32): i32 {
  const product = (<i64>a * b) >> 16;
  if (<i64>(<i32>product) === product) return <i32>product;
  return product > 0 ? i32.MAX_VALUE : i32.MIN_VALUE;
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
  setCorner(0, x, y, 0, 0);
  setCorner(1, x + acrossX, y + acrossY, (w << 16) - 1, 0);
  setCorner(2, x + acrossX + downX, y + acrossY + downY, (w << 16) - 1, (h << 16) - 1);
  setCorner(3, x + downX, y + downY, 0, (h << 16) - 1);
  const area = <f64>acrossX * downY - <f64>downX * acrossY;
  uStep = <i32>((<f64>downY * ONE * (<f64>w * ONE)) / area);
  vStep = <i32>((<f64>acrossY * ONE * (<f64>h * ONE)) / (0 - area));
}
