/** What C passes as `int *` or a text buffer: the call reads and writes `value`. */
export interface Ref<T> {
  value: T;
}

/** A C truth value: a boolean, or a number that is true unless it is zero. */
export type Flag = number | boolean;

/** A character, as its code or as a string such as `'y'`. */
export type Char = number | string;

/** Allegro's true, which is -1. */
export const TRUE = -1;

/** Allegro's false. */
export const FALSE = 0;

/** The code of a character: `ord('y')` is C's `'y'`. A number is taken as a code already. */
export function ord(char: Char): number {
  return typeof char === 'string' ? (char.codePointAt(0) ?? 0) : char | 0;
}
