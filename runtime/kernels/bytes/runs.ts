// Short copies and fills, for run-length formats. A call to memory.copy costs more than most runs.

/** Copies whole vectors, so it may read and write 16 bytes too many. */
// @inline
export function copyRoughly(to: usize, from: usize, size: usize): void {
  v128.store(to, v128.load(from));
  for (let i: usize = 16; i < size; i += 16) v128.store(to + i, v128.load(from + i));
}

/** Stores a pattern every `step` bytes, so it may write 16 bytes too many. */
// @inline
export function fillRoughly(to: usize, pattern: v128, size: usize, step: usize): void {
  v128.store(to, pattern);
  for (let i = step; i < size; i += step) v128.store(to + i, pattern);
}

// @inline
function storeFirst(to: usize, bytes: v128, count: usize): void {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  v128.store(to, v128.bitselect(bytes, v128.load(to), i8x16.lt_u(lanes, i8x16.splat(<i8>count))));
}

// @inline
export function copyExactly(to: usize, from: usize, size: usize): void {
  for (; size > 16; size -= 16, to += 16, from += 16) v128.store(to, v128.load(from));
  storeFirst(to, v128.load(from), size);
}

// @inline
export function fillExactly(to: usize, pattern: v128, size: usize): void {
  for (; size > 16; size -= 16, to += 16) v128.store(to, pattern);
  storeFirst(to, pattern, size);
}

/** The pixel of 1 to 4 bytes at an address, over and over. */
// @inline
export function repeated(pixel: usize, size: usize): v128 {
  if (size === 1) return v128.load8_splat(pixel);
  if (size === 2) return v128.load16_splat(pixel);
  if (size === 4) return v128.load32_splat(pixel);
  return i8x16.swizzle(v128.load(pixel), i8x16(0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0));
}

/** The most bytes of a `repeated` pattern that are whole pixels. */
// @inline
export function patternStep(size: usize): usize {
  return size === 3 ? 15 : 16;
}
