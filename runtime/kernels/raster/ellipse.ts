// An ellipse is traced by Kennedy's method, in two stretches: from the side while it is steep, and
// from the top while it is flat. Allegro's pixels depend on the sums being single floats, and on the
// whole numbers that they start from overflowing, as they do for radii past about 1,000.

import { isPlain, mirrorPoint, mirrorSpan } from './mirror';
import { flush } from './pen';

/** In place of the seam, while that is still to be found. */
const STEEP: i64 = -1;

/**
 * Traces outwards along one radius, from the end of the other. It returns its last point, with y in
 * the high half: the steep stretch's is the seam, where the flat one stops.
 */
// @inline
function traceStretch(x: i32, y: i32, along: i32, across: i32, seam: i64, isFilled: bool, plain: bool): i64 {
  const isSteep = seam === STEEP;
  const outwardGrowth = (across * across * 2) as f32;
  const inwardGrowth = (along * along * 2) as f32;
  let outwardChange = (across * across) as f32;
  let inwardChange = (along * along * (1 - 2 * across)) as f32;
  let error: f32 = 0;
  // The slope is the ratio of these two.
  let rise: f32 = 0;
  let run = inwardGrowth * (across as f32);

  let step = 0;
  let offset = across;
  while (true) {
    error += outwardChange;
    outwardChange += outwardGrowth;
    rise += outwardGrowth;
    const isLast = isSteep ? step === along || (run < rise && offset > 1) : step + 1 === (seam as i32);
    const movesIn = offset > 0 && error + error + inwardChange > 0;

    const dx = isSteep ? offset : step;
    const dy = isSteep ? step : offset;
    if (!isFilled) mirrorPoint(x, y, dx, dy, plain, false);
    else if (isSteep || (isLast ? dy !== ((seam >> 32) as i32) : movesIn)) mirrorSpan(x, y, dx, dy);
    if (isLast) return ((dy as i64) << 32) | dx;
    step++;
    if (movesIn) {
      offset--;
      run -= inwardGrowth;
      error += inwardChange;
      inwardChange += inwardGrowth;
    }
  }
}

export function ellipse(x: i32, y: i32, rx: i32, ry: i32, isFilled: bool): void {
  const plain = isPlain(x, y, rx, ry);
  const seam = traceStretch(x, y, ry, rx, STEEP, isFilled, plain);
  if ((seam as i32) > 0) traceStretch(x, y, rx, ry, seam, isFilled, plain);
  flush();
}
