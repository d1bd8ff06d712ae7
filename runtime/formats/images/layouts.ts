// The ways that files lay out a row of pixels.

import { imageRowsKernel } from '../../compiled/image-rows.ts';

/** Converts a row of `w` pixels. It may write a little past the row's end. */
export type RowConverter = (from: number, to: number, w: number) => void;

/**
 * Rearranges channels, spelt in the order of their bytes; a bitmap's are `bgr` and `bgra`.
 * A channel that the source lacks becomes zero.
 */
export function reorder(source: string, target: string): RowConverter {
  let order = 0;
  for (let i = 0; i < target.length; i++) order |= (source.indexOf(target[i]) & 0x83) << (8 * i);
  return (from, to, w) => imageRowsKernel().reorder(from, to, w, source.length, target.length, order);
}

export function regroup(fromDepth: 15 | 16, toDepth: 15 | 16): RowConverter {
  return (from, to, w) => imageRowsKernel().regroup(from, to, w, fromDepth, toDepth);
}

/** From pixels of 1, 2, 4 or 8 bits to a byte each. The last needs nothing done. */
export function spread(bits: number): RowConverter | undefined {
  return bits < 8 ? (from, to, w) => imageRowsKernel().spread(from, to, w, bits) : undefined;
}
