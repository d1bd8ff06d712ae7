import { type Char, ord } from './types.ts';

/** The smaller of two numbers. */
export function MIN(a: number, b: number): number {
  return a < b ? a : b;
}

/** The larger of two numbers. */
export function MAX(a: number, b: number): number {
  return a > b ? a : b;
}

/** The middle one of three numbers, in whatever order they come. */
export function MID(a: number, b: number, c: number): number {
  return MAX(MIN(a, b), MIN(MAX(a, b), c));
}

/** `value`, held between two bounds. The lower bound wins if they cross. */
export function CLAMP(low: number, value: number, high: number): number {
  return MAX(low, MIN(value, high));
}

/** A number without its sign. */
export function ABS(value: number): number {
  return value >= 0 ? value : -value;
}

/** -1 for a negative number, and otherwise 1, even for zero. */
export function SGN(value: number): number {
  return value >= 0 ? 1 : -1;
}

/** Packs four characters into one number, the first in the top byte. */
export function AL_ID(a: Char, b: Char, c: Char, d: Char): number {
  return (ord(a) << 24) | (ord(b) << 16) | (ord(c) << 8) | ord(d);
}
