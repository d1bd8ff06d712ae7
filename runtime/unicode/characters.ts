// Classes and cases of characters.

import { type Char, ord } from '../core/types.ts';

/** Allegro's case tables are those of Unicode 2.0: these ranges hold the capitals that it knew. */
const OLD_CAPITALS =
  /^[A-\u01f4\u01fa-\u0216\u0386-\u03ab\u03e2-\u03ee\u0401-\u040c\u040e-\u0480\u0490-\u04be\u04c1\u04c3\u04c7\u04cb\u04d0-\u04ea\u04ee-\u04f4\u04f8\u0531-\u0556\u1e00-\u1e94\u1ea0-\u1ef8\u1f08-\u1ffc\u2160-\u216f\u24b6-\u24cf]$/;

/** Small letters that have been given one of those capitals since. */
const LATER_SMALL_LETTERS = /[\u00b5\u03f5\u1c80-\u1c88]/;

/** Greek small letters with an iota below. Their capitals are one character only in title case. */
const WITH_IOTA = /[\u1f80-\u1f87\u1f90-\u1f97\u1fa0-\u1fa7\u1fb3\u1fc3\u1ff3]/;

const LUNATE_SIGMA = 0x3f2;
const CAPITAL_SIGMA = 0x3a3;

const isBetween = (code: number, first: number, last: number): boolean => code >= first && code <= last;

/** A character in lower case, by Allegro's own table. */
export function utolower(char: Char): number {
  const code = ord(char);
  if (code < 0x80) return isBetween(code, 0x41, 0x5a) ? code + 32 : code;
  // Georgian's old script was then taken for the capitals of its modern one.
  if (isBetween(code, 0x10a0, 0x10c5)) return code + 48;
  const letter = String.fromCharCode(code);
  return code <= 0xffff && OLD_CAPITALS.test(letter) ? ord(letter.toLowerCase()) : code;
}

/** A character in upper case, by Allegro's own table. */
export function utoupper(char: Char): number {
  const code = ord(char);
  if (code < 0x80) return isBetween(code, 0x61, 0x7a) ? code - 32 : code;
  if (code === LUNATE_SIGMA) return CAPITAL_SIGMA;
  const letter = String.fromCharCode(code);
  if (code > 0xffff || LATER_SMALL_LETTERS.test(letter)) return code;
  if (WITH_IOTA.test(letter)) return code + (code < 0x1fb0 ? 8 : 9);
  const capital = letter.toUpperCase();
  return OLD_CAPITALS.test(capital) ? ord(capital) : code;
}

/** Whether a character is white space. The ordinary no-break space is not. */
export function uisspace(char: Char): number {
  const code = ord(char);
  if (code < 0x1680) return Number(code === 32 || isBetween(code, 9, 13));
  return Number(isBetween(code, 0x2000, 0x200a) || [0x1680, 0x2028, 0x202f, 0x3000].includes(code));
}

/** Whether a character is one of the digits 0 to 9. */
export function uisdigit(char: Char): number {
  return Number(isBetween(ord(char), 0x30, 0x39));
}
