// On each row a polygon covers the pixels that its edges pass through, and all between a pair of
// edges by the even-odd rule. Positions along a row have 18 bits of fraction, as Allegro's do.

import { flush, span, top } from './pen';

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

/** Sorts a list of edges by the field at `key`: a Shell sort, quick on what is nearly in order. */
// @inline
function sort(list: i32, count: i32, key: i32): void {
  let gap = 1;
  while (gap * 64 < count) gap = gap * 3 + 1;
  for (; gap > 0; gap /= 3) {
    for (let next = gap; next < count; next++) {
      const edge = load<i32>(list + next * 4);
      let at = next;
      for (
        ;
        at >= gap && load<i32>(load<i32>(list + (at - gap) * 4) + key) > load<i32>(edge + key);
        at -= gap
      ) {
        store<i32>(list + at * 4, load<i32>(list + (at - gap) * 4));
      }
      store<i32>(list + at * 4, edge);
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

/** Finds the pixels that an edge covers on row `y`, and moves it on to the next. */
// @inline
function advance(edge: Edge, y: i32): void {
  let x = edge.x;
  const breadth = abs(edge.slope);
  let extent = max(breadth - 1, 0);
  edge.x = x + edge.slope;
  if (y === edge.top || y === edge.bottom) {
    const coversRightHalf = (y === edge.top) === edge.slope > 0;
    if (coversRightHalf) x += breadth >> 1;
    extent >>= 1;
  }
  edge.from = (x >> FRACTION) as i32;
  edge.to = ((x + extent) >> FRACTION) as i32;
}

/** Draws a row from its sorted edges, and returns how many go on below it. Those stay in the list. */
// @inline
function drawRow(active: i32, count: i32, y: i32): i32 {
  let kept = 0;
  let from = edgeAt(active, 0).from;
  let to = from;
  for (let index = 0; index < count; index++) {
    const edge = edgeAt(active, index);
    const isInside = (kept & 1) !== 0;
    if (!isInside && edge.from > to) {
      span(from, to, y);
      from = edge.from;
    }
    to = max(to, edge.to);
    if (edge.bottom > y) store<Edge>(active + kept++ * 4, edge);
  }
  span(from, to, y);
  return kept;
}

/** Fills down to `lastRow`. After the x, y pairs at `corners`, it needs 36 bytes of room for each. */
export function polygon(corners: i32, count: i32, lastRow: i32): void {
  const edges = corners + count * 8;
  const list = edges + count * (offsetof<Edge>() as i32);
  let total = 0;
  for (let corner = corners, previous = edges - 8; corner < edges; previous = corner, corner += 8) {
    const isLower = load<i32>(corner, 4) > load<i32>(previous, 4);
    const edge = changetype<Edge>(edges + total * (offsetof<Edge>() as i32));
    setUp(edge, isLower ? previous : corner, isLower ? corner : previous);
    if (edge.bottom >= top && edge.top <= lastRow) store<Edge>(list + total++ * 4, edge);
  }
  if (total === 0) return;
  sort(list, total, offsetof<Edge>('top') as i32);

  // The edges of the current row are at the front of the list, and those still to come at its back.
  let active = 0;
  let waiting = 0;
  for (let y = max(edgeAt(list, 0).top, top); y <= lastRow; y++) {
    while (waiting < total && edgeAt(list, waiting).top <= y)
      store<Edge>(list + active++ * 4, edgeAt(list, waiting++));
    if (active === 0) break;
    for (let index = 0; index < active; index++) advance(edgeAt(list, index), y);
    sort(list, active, offsetof<Edge>('from') as i32);
    active = drawRow(list, active, y);
  }
  flush();
}
