/** Widens the 6-bit level in each byte to 8 bits. */
// @inline
export function widenLevels(entries: v128): v128 {
  const levels = v128.and(entries, i8x16.splat(63));
  return v128.or(i8x16.shl(levels, 2), i8x16.shr_u(levels, 4));
}
