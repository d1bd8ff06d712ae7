// Comparing strings by code point. Each gives the difference of the first pair that differs.

import { utolower } from './characters.ts';

function compare(a: string, b: string, count: number, fold: (code: number) => number): number {
  for (let at = 0; count > 0; count--) {
    const code = a.codePointAt(at) ?? 0;
    const difference = fold(code) - fold(b.codePointAt(at) ?? 0);
    if (difference || !code) return difference;
    at += code > 0xffff ? 2 : 1;
  }
  return 0;
}

/** Compares two strings: negative if `a` comes first, 0 if they are equal, and otherwise positive. */
export function ustrcmp(a: string, b: string): number {
  return compare(a, b, Infinity, Number);
}

/** `ustrcmp`, on the first `count` characters only. */
export function ustrncmp(a: string, b: string, count: number): number {
  return compare(a, b, count | 0, Number);
}

/** `ustrcmp`, ignoring case. */
export function ustricmp(a: string, b: string): number {
  return compare(a, b, Infinity, utolower);
}

/** `ustrncmp`, ignoring case. */
export function ustrnicmp(a: string, b: string, count: number): number {
  return compare(a, b, count | 0, utolower);
}
