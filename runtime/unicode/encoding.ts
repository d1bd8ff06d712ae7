// Encodings. A TypeScript string is always Unicode, so these are here for ports that mention them.

import { type Char, ord } from '../core/types.ts';

/** An encoding of C strings: one byte a character, as Latin-1. */
export const U_ASCII = 0x41534338;
/** An encoding of C strings: one byte a character, through a code page. */
export const U_ASCII_CP = 0x41534350;
/** An encoding of C strings: 16 bits a character. */
export const U_UNICODE = 0x554e4943;
/** An encoding of C strings: UTF-8, which is the default. */
export const U_UTF8 = 0x55544638;
/** Stands for whichever encoding `set_uformat` chose. */
export const U_CURRENT = 0x6375722e;

let format = U_UTF8;

/** Notes which encoding the program's C original used. It changes no string. */
export function set_uformat(type: number): void {
  if ([U_ASCII, U_ASCII_CP, U_UNICODE, U_UTF8].includes(type)) format = type;
}

/** The encoding that `set_uformat` last noted. */
export function get_uformat(): number {
  return format;
}

/** A string as it is, since it needs no converting. */
export function uconvert_ascii(text: string): string {
  return text;
}

/** A string with `^` in place of each character that does not fit in a byte. */
export function uconvert_toascii(text: string): string {
  return text.replaceAll(/[\u{100}-\u{10ffff}]/gu, '^');
}

/** The bytes that a string takes in UTF-8. */
export function ustrsize(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** The bytes that a string takes in UTF-8, with C's closing zero. */
export function ustrsizez(text: string): number {
  return ustrsize(text) + 1;
}

/** The bytes that a character takes in UTF-8. */
export function ucwidth(char: Char): number {
  return ustrsize(String.fromCodePoint(ord(char)));
}

/** The bytes that a string's first character takes in UTF-8. */
export function uwidth(text: string): number {
  return ucwidth(text);
}
