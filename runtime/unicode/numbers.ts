// Reading numbers from the start of a string, by the rules of C's strtol and strtod.

import { EINVAL, ERANGE } from '../core/errno.ts';
import { allegro_errno } from '../core/errors.ts';
import type { Ref } from '../core/types.ts';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const LONG_LIMIT = 2 ** 63;

const SIGN = /^[\t-\r ]*([+-]?)/;
const HEX_PREFIX = /^0x(?=[\da-f])/i;
const HEX_FLOAT = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?/i;
const DECIMAL_FLOAT = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/i;
const NOT_FINITE = /^(?:(inf(?:inity)?)|nan(?:\(\w*\))?)/i;

/** A number without its sign, and how much text it took. */
type Reading = { readonly value: number; readonly length: number } | null;

function readSigned(text: string, rest: Ref<string> | null, read: (digits: string) => Reading): number {
  const [prefix, sign] = SIGN.exec(text)!;
  const reading = read(text.slice(prefix.length));
  if (rest) rest.value = reading ? text.slice(prefix.length + reading.length) : text;
  if (!reading) return 0;
  return sign === '-' ? -reading.value : reading.value;
}

function readInteger(text: string, base: number): Reading {
  const start = (base === 0 || base === 16) && HEX_PREFIX.test(text) ? 2 : 0;
  base ||= start ? 16 : text.startsWith('0') ? 8 : 10;
  const digits = DIGITS.slice(0, base);
  let length = start;
  while (length < text.length && digits.includes(text[length].toLowerCase())) length++;
  if (length === 0) return null;
  const value = Number.parseInt(text.slice(start, length), base);
  if (value > LONG_LIMIT) allegro_errno.value = ERANGE;
  return { value: Math.min(value, LONG_LIMIT), length };
}

function readFloat(text: string): Reading {
  const hex = HEX_FLOAT.exec(text);
  if (hex) {
    const [{ length }, whole, fraction = '', exponent = '0'] = hex;
    return {
      value: Number.parseInt(whole + fraction, 16) * 2 ** (Number(exponent) - 4 * fraction.length),
      length,
    };
  }
  const decimal = DECIMAL_FLOAT.exec(text);
  if (decimal) return { value: Number(decimal[0]), length: decimal[0].length };
  const word = NOT_FINITE.exec(text);
  return word && { value: word[1] ? Infinity : NaN, length: word[0].length };
}

/**
 * The integer that a string starts with, or 0. Base 0 takes `0x` for hexadecimal and `0` for octal.
 * `rest` gets what follows the number.
 */
export function ustrtol(text: string, rest: Ref<string> | null, base: number): number {
  base |= 0;
  if (base < 0 || base === 1 || base > DIGITS.length) {
    allegro_errno.value = EINVAL;
    return 0;
  }
  // An integer has no negative zero.
  return readSigned(text, rest, (digits) => readInteger(digits, base)) || 0;
}

/** The number that a string starts with, or 0. `rest` gets what follows it. */
export function ustrtod(text: string, rest: Ref<string> | null): number {
  return readSigned(text, rest, readFloat);
}

/** The number that a string starts with, or 0. */
export function uatof(text: string): number {
  return ustrtod(text, null);
}
