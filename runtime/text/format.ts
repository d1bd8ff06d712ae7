// Allegro's own printf, which differs from C's in small ways that programs draw.

import type { Ref } from '../core/types.ts';
import { floatDigits } from './format-float.ts';

/** The C type that a conversion reads. A `short` or a `char` arrives as an `int`. */
export type ArgumentType =
  | 'int'
  | 'long'
  | 'unsigned long'
  | 'long long'
  | 'double'
  | 'long double'
  | 'char *'
  | 'void *'
  | 'int *';

/** Gives the next argument: a string for `char *`, a `Ref` for `int *`, and otherwise a number or bigint. */
export type NextArgument = (type: ArgumentType) => unknown;

interface Conversion {
  readonly flags: string;
  readonly width: string;
  readonly precision: string;
  readonly size: string;
  readonly letter: string;
}

/** What is written for a conversion. Zeros that pad it go between the two parts. */
type Field = [prefix: string, body: string];

// As in Allegro, "%.f" has no precision, and what is no conversion is dropped up to its letter.
const CONVERSION = /%%|%([-+ #0]*)(\*|\d*)\.?(\*|\d*)([hlL]*)([cdDeEfgGinopsuUxX]?)/g;
const MAX_FIELD = 65_535;
/** What fits the buffer of Allegro's `textprintf` functions. */
const MAX_LINE_BYTES = 511;
const MAX_PARSED_FORMATS = 1024;

const parsedFormats = /* @__PURE__ */ new Map<string, (string | Conversion)[]>();

function parse(format: string): (string | Conversion)[] {
  if (parsedFormats.size >= MAX_PARSED_FORMATS) parsedFormats.clear();
  const pieces: (string | Conversion)[] = [];
  let end = 0;
  for (const match of format.matchAll(CONVERSION)) {
    const [whole, flags, width, precision, size, letter] = match;
    pieces.push(
      format.slice(end, match.index),
      whole === '%%' ? '%' : { flags, width, precision, size, letter },
    );
    end = match.index + whole.length;
  }
  return [...pieces, format.slice(end)].filter((piece) => piece !== '');
}

function signOf(isNegative: boolean, flags: string): string {
  if (isNegative) return '-';
  if (flags.includes('+')) return '+';
  return flags.includes(' ') ? ' ' : '';
}

function nextInteger({ size, letter }: Conversion, isSigned: boolean, next: NextArgument): number | bigint {
  if (letter === 'p') return Number(next('void *')) >>> 0;
  const isLong = size !== '' || letter === 'D' || letter === 'U';
  if (!isLong || size.includes('h')) return isSigned ? Number(next('int')) | 0 : Number(next('int')) >>> 0;
  const value = next(size.length > 1 || size === 'L' ? 'long long' : isSigned ? 'long' : 'unsigned long');
  const whole =
    typeof value === 'bigint'
      ? value
      : BigInt(Number.isFinite(value) ? Math.trunc(value as number) : Number(value) | 0);
  return isSigned ? BigInt.asIntN(64, whole) : BigInt.asUintN(64, whole);
}

function integerField(conversion: Conversion, precision: number, next: NextArgument): Field {
  const { flags, letter } = conversion;
  const value = nextInteger(conversion, 'diD'.includes(letter), next);
  const radix = letter === 'o' ? 8 : 'xXp'.includes(letter) ? 16 : 10;
  // As in Allegro, unsigned numbers take a sign too, and # marks even zero, never with a capital X.
  const mark = radix !== 10 && flags.includes('#') ? (radix === 8 ? '0' : '0x') : '';
  const digits = (value < 0 ? -value : value).toString(radix).padStart(precision, '0');
  return [signOf(value < 0, flags) + mark, letter === 'X' ? digits.toUpperCase() : digits];
}

function floatField({ flags, size, letter }: Conversion, precision: number, next: NextArgument): Field {
  const value = Number(next(size.includes('L') ? 'long double' : 'double'));
  const style = letter.toLowerCase();
  const digits = floatDigits(Math.abs(value), style, precision < 0 ? 6 : precision, flags.includes('#'));
  return [signOf(value < 0 || Object.is(value, -0), flags), style === letter ? digits : digits.toUpperCase()];
}

function character(value: unknown): string {
  if (typeof value === 'string') return Array.from(value)[0] ?? '';
  const code = Number(value) | 0;
  return String.fromCodePoint(code >= 0 && code <= 0x10ffff ? code : code & 0xff);
}

function fieldOf(conversion: Conversion, precision: number, next: NextArgument): Field {
  if (conversion.letter === 'c') return ['', character(next('int'))];
  if (conversion.letter === 's') {
    const text = String(next('char *'));
    return ['', precision < 0 ? text : Array.from(text).slice(0, precision).join('')];
  }
  return ('eEfgG'.includes(conversion.letter) ? floatField : integerField)(conversion, precision, next);
}

function pad([prefix, body]: Field, width: number, { flags, letter }: Conversion): string {
  if (width === 0) return prefix + body;
  const missing = Math.max(Math.abs(width) - prefix.length - Array.from(body).length, 0);
  if (width < 0 || flags.includes('-')) return prefix + body + ' '.repeat(missing);
  // As in Allegro, zeros pad strings too, and numbers that have a precision.
  const padsWithZeros = flags.includes('0') && (letter === 's' || !/^(inf|nan)$/i.test(body));
  return padsWithZeros ? prefix + '0'.repeat(missing) + body : ' '.repeat(missing) + prefix + body;
}

/** Formats a text for `call`, asking for each argument when its conversion is reached. */
export function formatLazily(call: string, format: string, next: NextArgument): string {
  if (typeof format !== 'string') throw new Error(`${call}: the format is ${String(format)}, not a string`);
  let text = '';
  for (const piece of parsedFormats.getOrInsertComputed(format, parse)) {
    if (typeof piece === 'string') {
      text += piece;
      continue;
    }
    const width = piece.width === '*' ? Number(next('int')) | 0 : Number(piece.width);
    const precision =
      piece.precision === '*' ? Math.max(Number(next('int')) | 0, 0) : Number(piece.precision || -1);
    if (Math.abs(width) > MAX_FIELD || (precision > MAX_FIELD && piece.letter !== 's')) {
      throw new Error(`${call}: a width or precision in "${format}" is past the limit of ${MAX_FIELD}`);
    }
    if (piece.letter === 'n') (next('int *') as Ref<number>).value = Array.from(text).length;
    else if (piece.letter) text += pad(fieldOf(piece, precision, next), width, piece);
  }
  return text;
}

/** Formats a text for `call` from a list of arguments. */
export function formatArguments(call: string, format: string, args: readonly unknown[]): string {
  let count = 0;
  return formatLazily(call, format, () => {
    const value = args[count++];
    if (value != null) return value;
    throw new Error(`${call}: argument ${count} of "${format}" is ${value === null ? 'null' : 'missing'}`);
  });
}

/** `formatArguments`, cut where Allegro's `textprintf` functions cut it. */
export function formatLine(call: string, format: string, args: readonly unknown[]): string {
  const text = formatArguments(call, format, args);
  if (text.length * 3 <= MAX_LINE_BYTES) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(MAX_LINE_BYTES)).read);
}

/** Formats a text as Allegro's `usprintf` does, and returns it. */
export function sprintf(format: string, ...args: unknown[]): string {
  return formatArguments('sprintf', format, args);
}
