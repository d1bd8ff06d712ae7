// Encodings, and single characters in C's buffers.

import { release } from '../../../../runtime/core/heap.ts';
import { u8 } from '../../../../runtime/core/memory.ts';
import { FALSE, type Ref, TRUE } from '../../../../runtime/core/types.ts';
import { allocateWords, allocateZeros, checkAddress, readWord } from '../memory.ts';
import {
  ASCII,
  CARET,
  type Encoding,
  UTF8,
  current,
  currentType,
  encodings,
  findEncoding,
} from '../types/encodings.ts';
import { readText, sizeOfText, writeText } from '../types/text.ts';

export { useCodePage as set_ucodepage, useEncoding as set_uformat } from '../types/encodings.ts';

const SHARED_BUFFER_SIZE = 1024;

let sharedBuffer = 0;

export function get_uformat(): number {
  return currentType;
}

export function register_uformat(
  type: number,
  get: Encoding['get'],
  advance: (pointer: number) => number,
  set: Encoding['set'],
  width: Encoding['width'],
  widthOf: Encoding['widthOf'],
  isOk: Encoding['isOk'],
  maxWidth: number,
): void {
  function next(address: number): number {
    const pointer = allocateWords([address]);
    advance(pointer);
    release(pointer);
    return readWord(pointer);
  }
  encodings.set(type, { get, next, set, width, widthOf, isOk, maxWidth });
}

export function uwidth_max(type: number): number {
  return findEncoding(type)?.maxWidth ?? 0;
}

export function need_uconvert(s: number, type: number, newType: number): number {
  const pair = [findEncoding(type), findEncoding(newType)];
  if (pair[0] === pair[1]) return FALSE;
  const agreeOnAscii = pair.every((encoding) => encoding === ASCII || encoding === UTF8);
  return agreeOnAscii && !/[\x80-\xff]/.test(readText(s, ASCII)) ? FALSE : TRUE;
}

export function uconvert_size(s: number, type: number, newType: number): number {
  const [from, to] = [findEncoding(type), findEncoding(newType)];
  return from && to ? sizeOfText(readText(s, from), to) : 0;
}

export function do_uconvert(s: number, type: number, buffer: number, newType: number, size: number): void {
  const [from, to] = [findEncoding(type), findEncoding(newType)];
  if (!from || !to) return;
  const writable = (character: string): string =>
    to.isOk(character.codePointAt(0)!) ? character : String.fromCharCode(CARET);
  writeText(buffer, Array.from(readText(s, from), writable).join(''), size, to);
}

export function uconvert(s: number, type: number, buffer: number, newType: number, size: number): number {
  if (!need_uconvert(s, type, newType)) return s;
  if (!buffer) [buffer, size] = [(sharedBuffer ||= allocateZeros(SHARED_BUFFER_SIZE)), SHARED_BUFFER_SIZE];
  do_uconvert(s, type, buffer, newType, size);
  return buffer;
}

export const ugetc = (s: number): number => current.get(checkAddress(s));
export const usetc = (s: number, code: number): number => current.set(checkAddress(s), code);
export const uwidth = (s: number): number => current.width(checkAddress(s));
export const ucwidth = (code: number): number => current.widthOf(code);
export const uisok = (code: number): number => current.isOk(code);

export function ugetx(pointer: Ref<number>): number {
  const code = ugetc(pointer.value);
  pointer.value = current.next(pointer.value);
  return code;
}

export { ugetx as ugetxc };

export function ustrlen(s: number): number {
  let length = 0;
  for (let at = s; ugetc(at); at = current.next(at)) length++;
  return length;
}

/** A negative index counts from the end, and one past the end stops there. */
export function uoffset(s: number, index: number): number {
  let at = s;
  for (let left = index < 0 ? index + ustrlen(s) : index; left > 0 && ugetc(at); left--)
    at = current.next(at);
  return at - s;
}

export const ustrsize = (s: number): number => uoffset(s, Infinity);
export const ustrsizez = (s: number): number => ustrsize(s) + ucwidth(0);
export const ugetat = (s: number, index: number): number => ugetc(s + uoffset(s, index));

/** Makes `newSize` bytes of the `size` at an address, moving the rest of the string. Gives the growth. */
function resize(at: number, size: number, newSize: number): number {
  if (size !== newSize) u8.copyWithin(at + newSize, at + size, at + size + ustrsizez(at + size));
  return newSize - size;
}

function replace(at: number, size: number, code: number): number {
  const growth = resize(at, size, ucwidth(code));
  usetc(at, code);
  return growth;
}

export function usetat(s: number, index: number, code: number): number {
  const at = s + uoffset(s, index);
  return replace(at, uwidth(at), code);
}

export function uinsert(s: number, index: number, code: number): number {
  return replace(s + uoffset(s, index), 0, code);
}

export function uremove(s: number, index: number): number {
  const at = s + uoffset(s, index);
  return resize(at, uwidth(at), 0);
}
