// Strings, in whichever encoding is current.

import { u8 } from '../../../../runtime/core/memory.ts';
import type { Ref } from '../../../../runtime/core/types.ts';
import { allocateZeros, checkAddress, readWord } from '../memory.ts';
import type { Conversion, Reading, Storage } from './conversion.ts';
import { ASCII, CARET, type Encoding, UTF8, current } from './encodings.ts';

const ERROR_SIZE = 256;

const NOT_ASCII = /[\u0080-\uffff]/;

const decoder = /* @__PURE__ */ new TextDecoder();

/** A plain ASCII string, and its bytes with their terminator as words, which are quicker to compare. */
class Recent {
  readonly text: string;
  readonly #words: number[] = [];
  readonly #lastMask: number;

  constructor(address: number, length: number) {
    this.text = decoder.decode(u8.subarray(address, address + length));
    for (let at = 0; at <= length; at += 4) this.#words.push(readWord(address + at));
    this.#lastMask = (-1 >>> (24 - 8 * (length & 3))) | 0;
  }

  isAt(address: number): boolean {
    const words = this.#words;
    const last = words.length - 1;
    for (let index = 0; index < last; index++)
      if (readWord(address + 4 * index) !== words[index]) return false;
    return ((readWord(address + 4 * last) ^ words[last]) & this.#lastMask) === 0;
  }
}

/** The last string that was read near each address, since most are read over and over. */
const recent = /* @__PURE__ */ Array.from<Recent | undefined>({ length: 256 });

/** The copies that C has been given, which stay valid for good. */
const copies = /* @__PURE__ */ new Map<string, number>();

function decode(address: number, encoding: Encoding): string {
  const characters: string[] = [];
  for (let at = checkAddress(address), code; (code = encoding.get(at)); at = encoding.next(at)) {
    characters.push(String.fromCodePoint(code >>> 0 <= 0x10ffff ? code : CARET));
  }
  return characters.join('');
}

export function readText(address: number, encoding: Encoding = current): string {
  if (encoding !== UTF8 && encoding !== ASCII) return decode(address, encoding);
  const slot = (address ^ (address >> 8)) & 255;
  const known = recent[slot];
  if (known?.isAt(checkAddress(address))) return known.text;
  let end = checkAddress(address);
  while (u8[end] > 0 && u8[end] < 0x80) end++;
  if (u8[end] !== 0) return decode(address, encoding);
  return (recent[slot] = new Recent(address, end - address)).text;
}

function isByteForByte(text: string, encoding: Encoding): boolean {
  return (encoding === UTF8 || encoding === ASCII) && !NOT_ASCII.test(text);
}

/** The bytes that a text takes, with its terminator. */
export function sizeOfText(text: string, encoding: Encoding = current): number {
  if (isByteForByte(text, encoding)) return text.length + 1;
  let size = encoding.widthOf(0);
  for (const character of text) size += encoding.widthOf(character.codePointAt(0)!);
  return size;
}

/** Writes as many whole characters as fit in `size` bytes with a terminator, and gives `address`. */
export function writeText(
  address: number,
  text: string,
  size = Infinity,
  encoding: Encoding = current,
): number {
  let at = checkAddress(address);
  if (text.length < size && isByteForByte(text, encoding)) {
    for (let index = 0; index < text.length; index++) u8[at++] = text.charCodeAt(index);
    u8[at] = 0;
    return address;
  }
  const end = address + size - encoding.widthOf(0);
  for (const character of text) {
    const code = character.codePointAt(0)!;
    if (at + encoding.widthOf(code) > end) break;
    at += encoding.set(at, code);
  }
  encoding.set(at, 0);
  return address;
}

/** A copy of a text that C may `free`. */
export function allocateText(text: string): number {
  return writeText(allocateZeros(sizeOfText(text)), text);
}

function lastingCopy(value: string, encoding: Encoding): number {
  const size = sizeOfText(value, encoding);
  const address = copies.getOrInsertComputed(`${size} ${value}`, () => allocateZeros(size));
  // Written each time, since programs do cut up what they were given.
  return writeText(address, value, size, encoding);
}

export const text: Conversion<string | null> = {
  from: (address) => (address ? readText(address) : null),
  to: (value) => (value == null ? 0 : lastingCopy(value, current)),
};

/** What is plain bytes whatever the encoding, such as a file's mode. */
export const ascii: Conversion<string | null> = {
  from: (address) => (address ? readText(address, ASCII) : null),
  to: (value) => (value == null ? 0 : lastingCopy(value, ASCII)),
};

/** A buffer that is edited in place. */
export const textRef: Reading<Ref<string>> = {
  from: (address) => ({
    get value() {
      return readText(address);
    },
    set value(value) {
      writeText(address, value);
    },
  }),
};

export const errorText: Storage<string> = {
  load: readText,
  save: (address, value) => writeText(address, value, ERROR_SIZE),
};
