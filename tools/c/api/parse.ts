// The API is described once, as C declarations, and both allegro.h and the bindings are made from them.
// A value's C type says how it crosses to TypeScript (`conversions.ts`), unless a mark before it does:
// `as(name)` names a conversion of the glue, and `raw` leaves a pointer as the number that it is.

/** A parameter, a result or a variable. */
export interface Value {
  /** Its C type without `const` or `volatile`, spaced like `BITMAP *` or `DIALOG[]`. */
  readonly type: string;
  readonly isConst: boolean;
  /** `raw`, or the name in `as(name)`. */
  readonly mark?: string;
}

export interface Signature {
  readonly result: Value;
  readonly parameters: readonly Value[];
}

export interface Api {
  readonly functions: ReadonlyMap<string, Signature>;
  readonly callbacks: ReadonlyMap<string, Signature>;
  readonly variables: ReadonlyMap<string, Value>;
}

const MARK = /\braw |\bas\((\w+)\) /g;

/** One copy of `template` for each of these words, which fills in its `#`. A `-` fills in nothing. */
export function each(words: string, template: string): string {
  const fill = (word: string): string => template.replaceAll('#', word === '-' ? '' : word);
  return words.split(' ').map(fill).join('\n');
}

/** The declarations as plain C. */
export function withoutMarks(description: string): string {
  return description.replaceAll(MARK, '');
}

function parseType(text: string): Value {
  const [mark] = text.matchAll(MARK);
  return {
    type: withoutMarks(text)
      .replaceAll(/\b(const|volatile) /g, '')
      .trim(),
    isConst: /\bconst\b/.test(text),
    mark: mark && (mark[1] ?? 'raw'),
  };
}

function parseSignature(result: string, list: string): Signature {
  const parameters = list === 'void' ? [] : list.split(', ');
  const withoutName = (parameter: string): string => parameter.replace(/ ?\w+(\[\])?$/, '$1');
  return { result: parseType(result), parameters: parameters.map(withoutName).map(parseType) };
}

export function parseApi(description: string): Api {
  const functions = new Map<string, Signature>();
  const callbacks = new Map<string, Signature>();
  const variables = new Map<string, Value>();
  for (const statement of description.replaceAll(/\s+/g, ' ').split(/ ?; ?/)) {
    const [, returned, typeName, takes] = /^ ?typedef (.+?)\(\*(\w+)\)\((.*)\)$/.exec(statement) ?? [];
    const [, type, names] = /^ ?extern (.+?)((?:\w+(?:\[\w+\])?(?:, \*?|$))+)$/.exec(statement) ?? [];
    const [, result, name, list] = /^ ?(.+?[ *])(\w+)\((.*)\)$/.exec(statement) ?? [];
    if (typeName) callbacks.set(typeName, parseSignature(returned, takes));
    else if (names) for (const one of names.split(', ')) variables.set(/\w+/.exec(one)![0], parseType(type));
    else if (name) functions.set(name, parseSignature(result, list));
    else if (statement.trim()) throw new Error(`The description of the API has a mistake in: ${statement}`);
  }
  return { functions, callbacks, variables };
}
