// Strings as sequences of code points. Where C gives a pointer into a string, these give the rest of it.

import { type Char, type Ref, ord } from '../core/types.ts';
import { utolower, utoupper } from './characters.ts';

/** The string with nothing in it. */
export const empty_string = '';

/** Counts a string's characters. Unlike `length`, it counts an emoji once. */
export function ustrlen(text: string): number {
  return Array.from(text).length;
}

/** The first character of a string, or 0 if it is empty. */
export function ugetc(text: string): number {
  return ord(text);
}

/** The character at an index, which counts from the end if it is negative. Past the end it is 0. */
export function ugetat(text: string, index: number): number {
  const chars = Array.from(text);
  index |= 0;
  return ord(chars[index < 0 ? Math.max(0, index + chars.length) : index] ?? '');
}

function mapCharacters(text: string, map: (char: Char) => number): string {
  return Array.from(text, (char) => String.fromCodePoint(map(char))).join('');
}

/** A string in lower case, by `utolower`. */
export function ustrlwr(text: string): string {
  return mapCharacters(text, utolower);
}

/** A string in upper case, by `utoupper`. */
export function ustrupr(text: string): string {
  return mapCharacters(text, utoupper);
}

function restFrom(text: string, at: number): string | null {
  return at < 0 ? null : text.slice(at);
}

/** The offset of the first character that passes a test, or -1. */
function findOffset(text: string, test: (char: string) => boolean): number {
  let at = 0;
  for (const char of text) {
    if (test(char)) return at;
    at += char.length;
  }
  return -1;
}

/** A string from the first place where a character is, or `null`. Character 0 is at the very end. */
export function ustrchr(text: string, char: Char): string | null {
  return ord(char) ? restFrom(text, text.indexOf(String.fromCodePoint(ord(char)))) : '';
}

/** A string from the last place where a character is, or `null`. */
export function ustrrchr(text: string, char: Char): string | null {
  return restFrom(text, text.lastIndexOf(String.fromCodePoint(ord(char))));
}

/** A string from the first place where `part` is, or `null`. Nothing is found in an empty string. */
export function ustrstr(text: string, part: string): string | null {
  return text ? restFrom(text, text.indexOf(part)) : null;
}

/** A string from the first place where any character of `set` is, or `null`. */
export function ustrpbrk(text: string, set: string): string | null {
  return restFrom(
    text,
    findOffset(text, (char) => set.includes(char)),
  );
}

/** Like `ustrtok`, but keeps its place in `rest`, so that several strings can be split at once. */
export function ustrtok_r(text: string | null, separators: string, rest: Ref<string | null>): string | null {
  text ??= rest.value ?? '';
  const fromToken = restFrom(
    text,
    findOffset(text, (char) => !separators.includes(char)),
  );
  const fromSeparator = fromToken && ustrpbrk(fromToken, separators);
  rest.value = fromSeparator && fromSeparator.slice(ord(fromSeparator) > 0xffff ? 2 : 1);
  return fromSeparator ? fromToken.slice(0, -fromSeparator.length) : fromToken;
}

const unsplit: Ref<string | null> = { value: null };

/** The first word of a string between `separators`; given `null`, the next one; and `null` at the end. */
export function ustrtok(text: string | null, separators: string): string | null {
  return ustrtok_r(text, separators, unsplit);
}
