// Where a circle crosses a row or a column, exactly, at any radius.

/** Below this, the square root of a double is never a whole pixel out. */
const EXACT_SQUARES: i64 = 0x1_0000_0000_0000;

/** The largest root with `root * (root - offset) < n`, for an offset of 0 or 1. */
// @inline
export function largestRoot(n: i64, offset: i64): i64 {
  let root = (offset ? sqrt(n as f64) + 0.5 : sqrt((n - 1) as f64)) as i64;
  if (n < EXACT_SQUARES) return root;
  root++;
  while (root * (root - offset) >= n) root--;
  return root;
}

/** How far a circle reaches at `across` from its centre, where that is no less than `across`. */
// @inline
export function reach(radius: i64, across: i64): i64 {
  return largestRoot(radius * radius - across * across, 1);
}
