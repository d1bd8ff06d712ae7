// An ellipse is traced by Kennedy's method, in two stretches: from the side while it is steep, and
// from the top while it is flat. Allegro's pixels depend on the sums being single floats, and on the
// whole numbers that they start from overflowing, as they do for radii past about 1,000.

import { centreOn, mirrorPoint, mirrorSpan } from './raster/mirror';
import { Gathered, cellSize, finish, takePen } from './raster/pen';

/** In place of the seam, while that is still to be found. */
const STEEP: i64 = -1;

/**
 * Traces outwards along one radius, from the end of the other. It returns its last point, with y in
 * the high half: the steep stretch's is the seam, where the flat one stops.
 */
function traceStretch<Cell>(along: i32, across: i32, seam: i64, isFilled: bool): i64 {
  const isSteep = seam === STEEP;
  const lastStep = isSteep ? along : (seam as i32) - 1;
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
    const isLast = step === lastStep || (isSteep && run < rise && offset > 1);
    const movesIn = offset > 0 && error + error + inwardChange > 0;

    const dx = isSteep ? offset : step;
    const dy = isSteep ? step : offset;
    if (!isFilled) mirrorPoint<Cell>(dx, dy, false);
    else if (isSteep || (isLast ? dy !== ((seam >> 32) as i32) : movesIn)) mirrorSpan<Cell>(dx, dy);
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

// @inline
function trace<Cell>(rx: i32, ry: i32, isFilled: bool): void {
  const seam = traceStretch<Cell>(ry, rx, STEEP, isFilled);
  if ((seam as i32) > 0) traceStretch<Cell>(rx, ry, seam, isFilled);
}

export function ellipse(x: i32, y: i32, rx: i32, ry: i32, isFilled: bool): void {
  takePen();
  if (!centreOn(x, y, rx, ry)) return;
  if (cellSize === 1) trace<u8>(rx, ry, isFilled);
  else if (cellSize === 4) trace<u32>(rx, ry, isFilled);
  else if (cellSize === 2) trace<u16>(rx, ry, isFilled);
  else trace<Gathered>(rx, ry, isFilled);
  finish();
}
