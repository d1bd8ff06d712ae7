// On each row a polygon covers the pixels that its edges pass through, and all between a pair of
// edges by the even-odd rule. Positions along a row have 18 bits of fraction, as Allegro's do.

import { Gathered, cellSize, finish, span, takePen, top } from './raster/pen';

const FRACTION: i64 = 18;

class Edge {
  /** Where it enters the current row, from the left. */
  x: i64 = 0;
  slope: i64 = 0;
  top: i32 = 0;
  bottom: i32 = 0;
  /** The first and last pixels that it covers on the current row. */
  from: i32 = 0;
  to: i32 = 0;
}

// @inline
function edgeAt(list: i32, index: i32): Edge {
  return load<Edge>(list + index * 4);
}

// @inline
function setEdge(list: i32, index: i32, edge: Edge): void {
  store<Edge>(list + index * 4, edge);
}

// @inline
function keyOf(edge: Edge, field: i32): i32 {
  return load<i32>(changetype<i32>(edge) + field);
}

/** Sorts a list of edges by the field at an offset: a Shell sort, quick on what is nearly in order. */
function sort(list: i32, count: i32, field: i32): void {
  let gap = 1;
  while (gap * 64 < count) gap = gap * 3 + 1;
  for (; gap > 0; gap /= 3) {
    for (let next = gap; next < count; next++) {
      const edge = edgeAt(list, next);
      let at = next;
      for (; at >= gap && keyOf(edgeAt(list, at - gap), field) > keyOf(edge, field); at -= gap) {
        setEdge(list, at, edgeAt(list, at - gap));
      }
      setEdge(list, at, edge);
    }
  }
}

/** Sets up the edge from an upper corner to a lower one, for the first row that it shows on. */
// @inline
function setUp(edge: Edge, upper: i32, lower: i32): void {
  const x = load<i32>(upper) as i64;
  const width = ((load<i32>(lower) as i64) - x) << FRACTION;
  edge.top = load<i32>(upper, 4);
  edge.bottom = load<i32>(lower, 4);
  const height = (edge.bottom as i64) - edge.top;
  // An edge's end rows get half of its slope, and a level edge has only one row.
  edge.slope = height ? width / height : 2 * width;
  const skipped = max((top as i64) - edge.top, 0);
  edge.x = (x << FRACTION) + (1 << (FRACTION - 1)) - (abs(edge.slope) >> 1) + skipped * edge.slope;
}

/** How far past where it enters a row an edge leaves it. */
// @inline
function extentOf(edge: Edge): i64 {
  return max(abs(edge.slope) - 1, 0);
}

/** Finds the pixels that an edge covers on row `y`, and moves it on to the next. */
// @inline
function advance(edge: Edge, y: i32): void {
  let x = edge.x;
  let extent = extentOf(edge);
  edge.x = x + edge.slope;
  if (y === edge.top || y === edge.bottom) {
    const coversRightHalf = (y === edge.top) === edge.slope > 0;
    x += select(abs(edge.slope) >> 1, 0, coversRightHalf);
    extent >>= 1;
  }
  edge.from = (x >> FRACTION) as i32;
  edge.to = ((x + extent) >> FRACTION) as i32;
}

/** Draws a row, and returns how many of its edges go on below it. Those stay in the list. */
// @inline
function fillRow<Cell>(list: i32, count: i32, y: i32): i32 {
  let isSorted = true;
  for (let index = 0, previous = i32.MIN_VALUE; index < count; index++) {
    const edge = edgeAt(list, index);
    advance(edge, y);
    isSorted = isSorted && previous <= edge.from;
    previous = edge.from;
  }
  if (!isSorted) sort(list, count, offsetof<Edge>('from') as i32);

  let kept = 0;
  let from = edgeAt(list, 0).from;
  let to = from;
  for (let index = 0; index < count; index++) {
    const edge = edgeAt(list, index);
    const isInside = (kept & 1) !== 0;
    if (!isInside && edge.from > to) {
      span<Cell>(from, to, y);
      from = edge.from;
    }
    to = max(to, edge.to);
    if (edge.bottom > y) setEdge(list, kept++, edge);
  }
  span<Cell>(from, to, y);
  return kept;
}

/** Draws the rows up to `end` between two edges that neither start nor stop there: most of a convex shape. */
function fillBand<Cell>(a: Edge, b: Edge, y: i32, end: i32): void {
  const aSlope = a.slope;
  const bSlope = b.slope;
  const aExtent = extentOf(a);
  const bExtent = extentOf(b);
  let aX = a.x;
  let bX = b.x;
  for (; y < end; y++, aX += aSlope, bX += bSlope) {
    span<Cell>((min(aX, bX) >> FRACTION) as i32, (max(aX + aExtent, bX + bExtent) >> FRACTION) as i32, y);
  }
  a.x = aX;
  b.x = bX;
}

/** The edges of the current row are at the front of the list, and those still to come at its back. */
function fillRows<Cell>(list: i32, total: i32, lastRow: i32): void {
  let active = 0;
  let waiting = 0;
  for (let y = max(edgeAt(list, 0).top, top); y <= lastRow; y++) {
    while (waiting < total && edgeAt(list, waiting).top <= y)
      setEdge(list, active++, edgeAt(list, waiting++));
    if (active === 0) return;
    active = fillRow<Cell>(list, active, y);
    if (active === 2) {
      const a = edgeAt(list, 0);
      const b = edgeAt(list, 1);
      const nextTop = waiting < total ? edgeAt(list, waiting).top : lastRow + 1;
      const nextCorner = min(nextTop, min(a.bottom, b.bottom));
      fillBand<Cell>(a, b, y + 1, nextCorner);
      y = nextCorner - 1;
    }
  }
}

/** Fills down to `lastRow`. After the x, y pairs at `corners`, it needs 36 bytes of room for each. */
export function polygon(corners: i32, count: i32, lastRow: i32): void {
  takePen();
  const edges = corners + count * 8;
  const list = edges + count * (offsetof<Edge>() as i32);
  let total = 0;
  for (let corner = corners, previous = edges - 8; corner < edges; previous = corner, corner += 8) {
    const isLower = load<i32>(corner, 4) > load<i32>(previous, 4);
    const edge = changetype<Edge>(edges + total * (offsetof<Edge>() as i32));
    setUp(edge, isLower ? previous : corner, isLower ? corner : previous);
    if (edge.bottom >= top && edge.top <= lastRow) setEdge(list, total++, edge);
  }
  if (total === 0) return;
  sort(list, total, offsetof<Edge>('top') as i32);
  if (cellSize) fillRows<u8>(list, total, lastRow);
  else fillRows<Gathered>(list, total, lastRow);
  finish();
}
