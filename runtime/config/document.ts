// One configuration file: its lines as they were written, and an index of their values.

/** A setting, a section's heading, or, without a name, a comment or blank line. */
interface Line {
  readonly name: string;
  value: string;
  /** The line as the file had it, if it is not UTF-8 and so could not be written again from its text. */
  bytes?: Uint8Array | undefined;
}

const CR = 13;
const LF = 10;

/** Names and sections are matched whatever their case. */
export const fold = (name: string): string => name.toLowerCase();

const isHeading = ({ name }: Line): boolean => name.startsWith('[') && name.endsWith(']');
const isBlank = ({ name, value }: Line): boolean => !name && !value;

function* splitLines(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    while (end < bytes.length && bytes[end] !== CR && bytes[end] !== LF) end++;
    yield bytes.subarray(start, end);
    end += bytes[end] + bytes[end + 1] === CR + LF ? 2 : 1;
  }
}

function parseLine(text: string, bytes: Uint8Array): Line {
  const [start, name] = /^\s*(?:([^\s=#]+)[\s=]*)?/.exec(text)!;
  const line: Line = name ? { name, value: text.slice(start.length).trimEnd() } : { name: '', value: text };
  // Allegro would join the two halves of `[two words]` when it saved them.
  const isFragile = text.includes('\ufffd') || (line.name.startsWith('[') && !isHeading(line));
  if (isFragile) line.bytes = bytes;
  return line;
}

function formatLine({ name, value }: Line): string {
  // A line break in a value would start a setting of its own.
  return (name && !name.startsWith('[') ? `${name} = ${value}` : name + value).replaceAll(/[\r\n]+/g, ' ');
}

/** Sections are named with their brackets, and the part before the first is named `''`. */
export class ConfigDocument {
  /** Whether it has changed since it was read or saved. */
  isChanged = false;
  /** Where it is saved, if anywhere. */
  readonly path: string | undefined;

  readonly #lines: Line[];
  /** The first line of each name in each section, by their folded names. */
  #index: Map<string, Map<string, Line>> | undefined;

  constructor(bytes: Uint8Array = new Uint8Array(), path?: string) {
    const decoder = new TextDecoder();
    this.#lines = Array.from(splitLines(bytes), (line) => parseLine(decoder.decode(line), line));
    this.path = path;
  }

  /** A setting's value, which is `''` if the line has none. */
  get(section: string, name: string): string | undefined {
    return this.#find(section, name)?.value;
  }

  /** Changes or adds a setting, or with `''` removes it. */
  set(section: string, name: string, value: string): void {
    const line = this.#find(section, name);
    this.isChanged = true;
    if (line && value) Object.assign(line, { value, bytes: undefined });
    else if (line) this.#remove(line);
    else if (value) this.#insert(section ? this.#endOfParagraph(section) : 0, { name, value });
  }

  /** The names of a section's settings, in order. */
  names(section: string): string[] {
    return this.#settings()
      .filter(([within]) => within === fold(section))
      .map(([, line]) => line.name)
      .toArray();
  }

  sections(): string[] {
    return this.#lines.filter(isHeading).map((line) => line.name);
  }

  /** Each line's bytes, without its ending. */
  encodeLines(): Uint8Array[] {
    const encoder = new TextEncoder();
    return this.#lines.map((line) => line.bytes ?? encoder.encode(formatLine(line)));
  }

  *#settings(): Generator<[section: string, line: Line]> {
    let section = '';
    for (const line of this.#lines) {
      if (isHeading(line)) section = fold(line.name);
      else if (line.name) yield [section, line];
    }
  }

  #find(section: string, name: string): Line | undefined {
    if (!this.#index) {
      this.#index = new Map();
      for (const [within, line] of this.#settings()) this.#addToIndex(within, line);
    }
    return this.#index.get(fold(section))?.get(fold(name));
  }

  #addToIndex(section: string, line: Line): void {
    this.#index?.getOrInsertComputed(section, () => new Map()).getOrInsert(fold(line.name), line);
  }

  #remove(line: Line): void {
    this.#lines.splice(this.#lines.indexOf(line), 1);
    this.#index = undefined;
  }

  #insert(at: number, line: Line): void {
    const heading = this.#lines.findLast((other, place) => place < at && isHeading(other));
    this.#lines.splice(at, 0, line);
    this.#addToIndex(fold(heading?.name ?? ''), line);
  }

  /** Where a section's next setting goes: as in Allegro, at the first blank line, even past another heading. */
  #endOfParagraph(section: string): number {
    const lines = this.#lines;
    let at = lines.findIndex((line) => isHeading(line) && fold(line.name) === fold(section));
    if (at < 0) {
      if (lines.at(-1)?.value) lines.push({ name: '', value: '' });
      at = lines.push({ name: section, value: '' });
    }
    while (at < lines.length && !isBlank(lines[at])) at++;
    return at;
  }
}
