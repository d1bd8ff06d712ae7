// The ways in which C's strings hold characters, and which of them is current.

import { u8 } from '../../../../runtime/core/memory.ts';
import { U_ASCII, U_ASCII_CP, U_CURRENT, U_UNICODE, U_UTF8 } from '../../../../runtime/unicode/encoding.ts';
import { view } from '../memory.ts';

export interface Encoding {
  /** The character at an address. */
  get(address: number): number;
  /** The address of the next character. */
  next(address: number): number;
  /** The size of the character at an address, going by its first byte. */
  width(address: number): number;
  /** Writes a character and gives its size. */
  set(address: number, code: number): number;
  widthOf(code: number): number;
  isOk(code: number): number;
  readonly maxWidth: number;
}

/** What stands for a character that cannot be read or written. */
export const CARET = 0x5e;

function fixedWidth(size: number, coding: Pick<Encoding, 'get' | 'set' | 'isOk'>): Encoding {
  return { ...coding, next: (at) => at + size, width: () => size, widthOf: () => size, maxWidth: size };
}

export const ASCII: Encoding = fixedWidth(1, {
  get: (at) => view.getUint8(at),
  set: (at, code) => (view.setUint8(at, code), 1),
  isOk: (code) => Number(code >= 0 && code <= 0xff),
});

const UNICODE = fixedWidth(2, {
  get: (at) => view.getUint16(at, true),
  set: (at, code) => (view.setUint16(at, code, true), 2),
  isOk: (code) => Number(code >= 0 && code <= 0xffff),
});

/** The addresses of `set_ucodepage`'s tables. Until it is called, the code page is 7-bit ASCII. */
const codePage = { table: 0, extras: 0 };

export function useCodePage(table: number, extras: number): void {
  Object.assign(codePage, { table, extras });
}

function fromCodePage(byte: number): number {
  if (codePage.table) return UNICODE.get(codePage.table + 2 * byte);
  return byte < 0x80 ? byte : CARET;
}

function toCodePage(code: number): number | undefined {
  for (let byte = 0; byte < 256; byte++) if (fromCodePage(byte) === code) return byte;
  for (let pair = codePage.extras; pair && UNICODE.get(pair); pair += 4) {
    if (UNICODE.get(pair) === code) return UNICODE.get(pair + 2);
  }
  return undefined;
}

const CODE_PAGE = fixedWidth(1, {
  get: (at) => fromCodePage(ASCII.get(at)),
  set: (at, code) => ASCII.set(at, toCodePage(code) ?? CARET),
  isOk: (code) => (toCodePage(code) === undefined ? 0 : -1),
});

const continues = (at: number): boolean => (u8[at] & 0xc0) === 0x80;

// As in Allegro, any run of leading ones is a length, and a sequence that breaks off reads as a caret.
export const UTF8: Encoding = {
  width: (at) => Math.max(1, Math.clz32(~(view.getUint8(at) << 24))),
  next(at) {
    const end = at + UTF8.width(at);
    do at++;
    while (at < end && continues(at));
    return at;
  },
  get(at) {
    const width = UTF8.width(at);
    if (UTF8.next(at) < at + width) return CARET;
    let code = u8[at] & (0xff >> width);
    for (let index = 1; index < width; index++) code = (code << 6) | (u8[at + index] & 0x3f);
    return code;
  },
  widthOf: (code) => (code < 0x80 ? 1 : Math.ceil((31 - Math.clz32(code)) / 5)),
  set(at, code) {
    const width = UTF8.widthOf(code);
    for (let index = width - 1; index > 0; index--, code >>= 6) u8[at + index] = 0x80 | (code & 0x3f);
    view.setUint8(at, width === 1 ? code : (0xff00 >> width) | code);
    return width;
  },
  isOk: () => -1,
  maxWidth: 4,
};

export const encodings: Map<number, Encoding> = new Map([
  [U_ASCII, ASCII],
  [U_ASCII_CP, CODE_PAGE],
  [U_UNICODE, UNICODE],
  [U_UTF8, UTF8],
]);

export let currentType: number = U_UTF8;
export let current: Encoding = UTF8;

export function findEncoding(type: number): Encoding | undefined {
  return type === U_CURRENT ? current : encodings.get(type);
}

/** An unknown type changes nothing. */
export function useEncoding(type: number): void {
  if (!encodings.has(type)) return;
  currentType = type;
  current = encodings.get(type)!;
}
