// Allegro's own printf, which differs from C's in small ways that programs draw.

import { type Ref, ord } from '../core/types.ts';
import { floatDigits } from './format-float.ts';
import {
  type ArgumentType,
  type Conversion,
  FROM_ARGUMENT,
  NO_PRECISION,
  piecesOf,
} from './format-parser.ts';
import { fitBytes } from './utf8.ts';

/** Gives the next argument: a string for `char *`, a `Ref` for `int *`, and otherwise a number or bigint. */
export type NextArgument = (type: ArgumentType) => unknown;

const MAX_FIELD = 65_535;
/** What fits the buffer of Allegro's `textprintf` functions. */
const MAX_LINE_BYTES = 511;

/** Fills a field out to `width`, given that it has `length` characters. Zeros go after the prefix. */
function pad(prefix: string, body: string, length: number, width: number, withZeros: boolean): string {
  const missing = Math.abs(width) - length;
  if (missing <= 0) return prefix + body;
  if (width < 0) return prefix + body + ' '.repeat(missing);
  return withZeros ? prefix + '0'.repeat(missing) + body : ' '.repeat(missing) + prefix + body;
}

function toInteger(value: unknown, { style, type }: Conversion): number | bigint {
  if (type === 'int' || type === 'void *')
    return style === 'signed' ? Number(value) | 0 : Number(value) >>> 0;
  const whole =
    typeof value === 'bigint'
      ? value
      : BigInt(Number.isFinite(value) ? Math.trunc(value as number) : Number(value) | 0);
  return style === 'signed' ? BigInt.asIntN(64, whole) : BigInt.asUintN(64, whole);
}

// As in Allegro, unsigned numbers take a sign too, zeros pad even with a precision, and # marks even
// zero, never with a capital X.
function integerField(value: unknown, conversion: Conversion, width: number, precision: number): string {
  const { letter } = conversion;
  const integer = toInteger(value, conversion);
  const magnitude = integer < 0 ? -integer : integer;
  const radix = letter === 'o' ? 8 : letter === 'x' || letter === 'X' || letter === 'p' ? 16 : 10;
  let prefix = integer < 0 ? '-' : conversion.plus;
  let digits = radix === 10 ? `${magnitude}` : magnitude.toString(radix);
  if (radix !== 10 && conversion.isAlternate) prefix += radix === 8 ? '0' : '0x';
  if (letter === 'X') digits = digits.toUpperCase();
  if (digits.length < precision) digits = digits.padStart(precision, '0');
  return pad(prefix, digits, prefix.length + digits.length, width, conversion.padsWithZeros);
}

function floatField(value: number, conversion: Conversion, width: number, precision: number): string {
  const sign = value < 0 || Object.is(value, -0) ? '-' : conversion.plus;
  const places = precision === NO_PRECISION ? 6 : precision;
  const digits = floatDigits(Math.abs(value), conversion.letter, places, conversion.isAlternate);
  return pad(
    sign,
    digits,
    sign.length + digits.length,
    width,
    conversion.padsWithZeros && Number.isFinite(value),
  );
}

/** As in Allegro, zeros pad a text too. */
function textField(text: string, conversion: Conversion, width: number, precision: number): string {
  if (width === 0 && precision === NO_PRECISION) return text;
  const characters = Array.from(text).slice(0, precision === NO_PRECISION ? undefined : precision);
  return pad('', characters.join(''), characters.length, width, conversion.padsWithZeros);
}

function toCharacter(value: unknown): string {
  const code = typeof value === 'string' ? ord(value) : Number(value) | 0;
  return String.fromCodePoint(code >= 0 && code <= 0x10ffff ? code : code & 0xff);
}

function field(value: unknown, conversion: Conversion, width: number, precision: number): string {
  switch (conversion.style) {
    case 'string':
      return textField(String(value), conversion, width, precision);
    case 'character':
      return textField(toCharacter(value), conversion, width, NO_PRECISION);
    case 'float':
      return floatField(Number(value), conversion, width, precision);
    default:
      return integerField(value, conversion, width, precision);
  }
}

/** Formats a text for `call`, asking for each argument when its conversion is reached. */
export function formatLazily(call: string, format: string, next: NextArgument): string {
  if (typeof format !== 'string') throw new Error(`${call}: the format is ${String(format)}, not a string`);
  let text = '';
  for (const piece of piecesOf(format)) {
    if (typeof piece === 'string') {
      text += piece;
      continue;
    }
    let { width, precision } = piece;
    if (width === FROM_ARGUMENT) width = Number(next('int')) | 0;
    if (precision === FROM_ARGUMENT) precision = Math.max(Number(next('int')) | 0, 0);
    if (Math.abs(width) > MAX_FIELD || (precision > MAX_FIELD && piece.style !== 'string')) {
      throw new Error(`${call}: a width or precision in "${format}" is past the limit of ${MAX_FIELD}`);
    }
    if (piece.isLeftAligned && width > 0) width = -width;
    if (piece.style === 'count') (next(piece.type) as Ref<number>).value = Array.from(text).length;
    else if (piece.style !== 'none') text += field(next(piece.type), piece, width, precision);
  }
  return text;
}

/** Formats a text for `call` from a list of arguments. */
function formatArguments(call: string, format: string, args: readonly unknown[]): string {
  let count = 0;
  return formatLazily(call, format, () => {
    const value = args[count++];
    if (value != null) return value;
    throw new Error(`${call}: argument ${count} of "${format}" is ${value === null ? 'null' : 'missing'}`);
  });
}

/** `formatArguments`, cut where Allegro's `textprintf` functions cut it. */
export function formatLine(call: string, format: string, args: readonly unknown[]): string {
  return fitBytes(formatArguments(call, format, args), MAX_LINE_BYTES);
}

/** Formats a text as Allegro's `usprintf` does, and returns it. */
export function sprintf(format: string, ...args: unknown[]): string {
  return formatArguments('sprintf', format, args);
}
