// Strings in C's buffers. The core does the thinking, and these read its arguments and place its results.

import type { Ref } from '../../../../runtime/core/types.ts';
import * as numbers from '../../../../runtime/unicode/numbers.ts';
import * as strings from '../../../../runtime/unicode/strings.ts';
import { current } from '../types/encodings.ts';
import { allocateText, readText, sizeOfText, writeText } from '../types/text.ts';
import { ucwidth, ugetc, uoffset, usetat, usetc, ustrsize } from './characters.ts';

const INT_MAX = 2 ** 31 - 1;

const firstCharacters = (s: number, count: number): string =>
  Array.from(readText(s)).slice(0, Math.max(count, 0)).join('');

/** The place in the string at `s` from which on it reads `rest`. */
export function pointerToRest(s: number, rest: string | null): number {
  if (rest === null) return 0;
  return s + (rest ? uoffset(s, -strings.ustrlen(rest)) : ustrsize(s));
}

export const ustrdup = (s: number): number => allocateText(readText(s));

export function _ustrdup(s: number, allocate: (size: number) => number): number {
  const copy = allocate(sizeOfText(readText(s)));
  return copy && ustrcpy(copy, s);
}

export const ustrzcpy = (dest: number, size: number, s: number): number => writeText(dest, readText(s), size);

/** Pads with zeros up to `count`. Like `strncpy`, it adds no terminator if the size is unlimited. */
export function ustrzncpy(dest: number, size: number, s: number, count: number): number {
  const codes = Array.from(readText(s), (character) => character.codePointAt(0)!);
  const end = dest + size - ucwidth(0);
  let at = dest;
  for (let index = 0; index < count && at + ucwidth(codes[index] ?? 0) <= end; index++) {
    at += usetc(at, codes[index] ?? 0);
  }
  if (size !== INT_MAX) usetc(at, 0);
  return dest;
}

export function ustrzncat(dest: number, size: number, s: number, count: number): number {
  const used = ustrsize(dest);
  writeText(dest + used, firstCharacters(s, count), size - used);
  return dest;
}

export const ustrzcat = (dest: number, size: number, s: number): number => ustrzncat(dest, size, s, INT_MAX);
export const ustrcpy = (dest: number, s: number): number => ustrzcpy(dest, INT_MAX, s);
export const ustrcat = (dest: number, s: number): number => ustrzcat(dest, INT_MAX, s);
export const ustrncpy = (dest: number, s: number, count: number): number =>
  ustrzncpy(dest, INT_MAX, s, count);
export const ustrncat = (dest: number, s: number, count: number): number =>
  ustrzncat(dest, INT_MAX, s, count);

export const ustrlwr = (s: number): number => writeText(s, strings.ustrlwr(readText(s)));
export const ustrupr = (s: number): number => writeText(s, strings.ustrupr(readText(s)));

export const ustrchr = (s: number, code: number): number =>
  pointerToRest(s, strings.ustrchr(readText(s), code));
export const ustrrchr = (s: number, code: number): number =>
  pointerToRest(s, strings.ustrrchr(readText(s), code));
export const ustrstr = (s: number, part: string): number =>
  pointerToRest(s, strings.ustrstr(readText(s), part));
export const ustrpbrk = (s: number, set: string): number =>
  pointerToRest(s, strings.ustrpbrk(readText(s), set));

/** Walks only as far as the token goes, so that splitting a long text takes linear time. */
export function ustrtok_r(s: number, separators: string, rest: Ref<number>): number {
  const isSeparator = (at: number): boolean =>
    ugetc(at) !== 0 && strings.ustrchr(separators, ugetc(at)) !== null;
  let start = s || rest.value;
  if (!start) return 0;
  while (isSeparator(start)) start = current.next(start);
  let end = start;
  while (ugetc(end) && !isSeparator(end)) end = current.next(end);
  rest.value = ugetc(end) ? current.next(end) + usetat(end, 0, 0) : 0;
  return end > start ? start : 0;
}

const unsplit: Ref<number> = { value: 0 };

export const ustrtok = (s: number, separators: string): number => ustrtok_r(s, separators, unsplit);

function parseNumber(
  s: number,
  end: Ref<number> | null,
  parse: (text: string, rest: Ref<string>) => number,
): number {
  const rest = { value: readText(s) };
  const number = parse(rest.value, rest);
  if (end) end.value = pointerToRest(s, rest.value);
  return number;
}

export const ustrtod = (s: number, end: Ref<number> | null): number => parseNumber(s, end, numbers.ustrtod);

export function ustrtol(s: number, end: Ref<number> | null, base: number): number {
  return parseNumber(s, end, (text, rest) => numbers.ustrtol(text, rest, base));
}

/** Gives the length that the whole text has, whether or not it fits. */
export function uszprintf(buffer: number, size: number, _format: string, text: string): number {
  writeText(buffer, text, size);
  return strings.ustrlen(text);
}

export const usprintf = (buffer: number, format: string, text: string): number =>
  uszprintf(buffer, INT_MAX, format, text);

export { usprintf as uvsprintf, uszprintf as uvszprintf };
