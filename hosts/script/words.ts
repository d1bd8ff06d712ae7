import { closest } from 'fastest-levenshtein';

/** The value that a table has for a word, or an error that suggests the nearest word it does have. */
export function lookUp<T>(table: ReadonlyMap<string, T>, word: string, what: string): T {
  const value = table.get(word);
  if (value !== undefined) return value;
  const shown = word.slice(0, 40);
  throw new Error(
    `unknown ${what} ${JSON.stringify(shown)}; did you mean ${closest(shown, [...table.keys()])}?`,
  );
}

/** The rest of a script's line after its command, taken a word at a time. */
export class Words {
  #rest: string;

  constructor(rest: string) {
    this.#rest = rest;
  }

  get isEmpty(): boolean {
    return /^\s*(#|$)/.test(this.#rest);
  }

  /** All that is left, exactly as written: `#` is no comment here. */
  verbatim(): string {
    const text = this.#rest;
    this.#rest = '';
    return text;
  }

  /** All that is left before a comment. */
  phrase(what: string): string {
    if (this.isEmpty) throw new Error(`${what} is missing`);
    return this.verbatim().split(/\s#/, 1)[0].trim();
  }

  word(what: string): string {
    if (this.isEmpty) throw new Error(`${what} is missing`);
    const [taken, word] = /^\s*(\S+)/.exec(this.#rest)!;
    this.#rest = this.#rest.slice(taken.length);
    return word;
  }

  integer(what: string, min = -(2 ** 31), max = 2 ** 31 - 1): number {
    const word = this.word(what);
    if (!/^[+-]?\d+$/.test(word))
      throw new Error(`${what} must be a whole number, not ${JSON.stringify(word)}`);
    const value = Number(word);
    if (value < min || value > max) throw new Error(`${what} must be from ${min} to ${max}, not ${word}`);
    return value;
  }

  end(): void {
    if (!this.isEmpty) throw new Error(`unexpected ${JSON.stringify(this.#rest.trim())}`);
  }
}
