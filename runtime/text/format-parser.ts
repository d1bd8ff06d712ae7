// Splits a printf format into its plain texts and its conversions.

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

/** A width or a precision that the next argument gives. */
export const FROM_ARGUMENT = -2;
export const NO_PRECISION = -1;

export interface Conversion {
  readonly style: 'signed' | 'unsigned' | 'float' | 'character' | 'string' | 'count' | 'none';
  readonly letter: string;
  readonly type: ArgumentType;
  readonly width: number;
  readonly precision: number;
  /** What a number that is not negative starts with. */
  readonly plus: string;
  readonly isAlternate: boolean;
  readonly isLeftAligned: boolean;
  readonly padsWithZeros: boolean;
}

// As in Allegro, "%.f" has no precision, and what is no conversion is dropped up to its letter.
const CONVERSION = /%%|%([-+ #0]*)(\*|\d*)\.?(\*|\d*)([hlL]*)([cdDeEfgGinopsuUxX]?)/g;
const MAX_CACHED = 1024;

const cache = /* @__PURE__ */ new Map<string, (string | Conversion)[]>();

function integerType(letter: string, size: string, long: ArgumentType): ArgumentType {
  if (size.includes('h')) return 'int';
  if (size.length > 1 || size === 'L') return 'long long';
  return size || letter === 'D' || letter === 'U' ? long : 'int';
}

function meaningOf(letter: string, size: string): [Conversion['style'], ArgumentType] {
  if (letter === '') return ['none', 'int'];
  if ('diD'.includes(letter)) return ['signed', integerType(letter, size, 'long')];
  if ('uUoxX'.includes(letter)) return ['unsigned', integerType(letter, size, 'unsigned long')];
  if ('eEfgG'.includes(letter)) return ['float', size.includes('L') ? 'long double' : 'double'];
  if (letter === 'p') return ['unsigned', 'void *'];
  if (letter === 'n') return ['count', 'int *'];
  return letter === 's' ? ['string', 'char *'] : ['character', 'int'];
}

function conversionOf([, flags, width, precision, size, letter]: string[]): Conversion {
  const [style, type] = meaningOf(letter, size);
  return {
    style,
    letter,
    type,
    width: width === '*' ? FROM_ARGUMENT : Number(width),
    precision: precision === '*' ? FROM_ARGUMENT : Number(precision || NO_PRECISION),
    plus: flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '',
    isAlternate: flags.includes('#'),
    isLeftAligned: flags.includes('-'),
    padsWithZeros: flags.includes('0'),
  };
}

function parse(format: string): (string | Conversion)[] {
  const pieces: (string | Conversion)[] = [];
  let end = 0;
  for (const match of format.matchAll(CONVERSION)) {
    pieces.push(format.slice(end, match.index), match[0] === '%%' ? '%' : conversionOf(match));
    end = match.index + match[0].length;
  }
  return [...pieces, format.slice(end)].filter((piece) => piece !== '');
}

export function piecesOf(format: string): readonly (string | Conversion)[] {
  if (cache.size >= MAX_CACHED) cache.clear();
  return cache.getOrInsertComputed(format, parse);
}
