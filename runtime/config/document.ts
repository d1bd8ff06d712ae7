// One configuration file: its lines as they were written, and an index of their values.

/** A setting, a section's heading, or, without a name, a comment or blank line. */
interface Line {
  readonly name: string;
  value: string;
  /** The line as the file had it, if it is not UTF-8 and so could not be written again from its text. */
  bytes?: Uint8Array | undefined;
}

/** A blank line or a heading, and the lines up to the next of either. */
interface Paragraph {
  readonly lines: Set<Line>;
  /** The folded name of the section that it is in. */
  readonly section: string;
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

  /** Settings that were added above the first line, latest last. */
  readonly #top: Paragraph = { lines: new Set(), section: '' };
  readonly #paragraphs: Paragraph[] = [{ lines: new Set(), section: '' }];
  /** The paragraph that holds each section's first heading, by its folded name. */
  readonly #headings = new Map<string, Paragraph>();
  /** The settings of each section and name, both folded. Of several, the first counts. */
  readonly #index = new Map<string, Map<string, Map<Line, Paragraph>>>();

  constructor(bytes: Uint8Array = new Uint8Array(), path?: string) {
    const decoder = new TextDecoder();
    for (const line of splitLines(bytes)) this.#append(parseLine(decoder.decode(line), line));
    this.path = path;
  }

  /** A setting's value, which is `''` if the line has none. */
  get(section: string, name: string): string | undefined {
    return this.#find(section, name)?.keys().next().value?.value;
  }

  /** Changes or adds a setting, or with `''` removes it. */
  set(section: string, name: string, value: string): void {
    const namesakes = this.#find(section, name);
    const [first] = namesakes ?? [];
    this.isChanged = true;
    if (first) {
      const [line, paragraph] = first;
      Object.assign(line, { value, bytes: undefined });
      if (!value) for (const holder of [namesakes!, paragraph.lines]) holder.delete(line);
    } else if (value) {
      this.#addTo(section ? this.#paragraphOf(section) : this.#top, { name, value });
    }
  }

  /** The names of a section's settings, in order. */
  names(section: string): string[] {
    let within = '';
    const isListed = (line: Line): boolean => {
      if (isHeading(line)) within = fold(line.name);
      return line.name !== '' && !isHeading(line) && within === fold(section);
    };
    return this.#lines()
      .filter(isListed)
      .map((line) => line.name);
  }

  sections(): string[] {
    return this.#lines()
      .filter(isHeading)
      .map((line) => line.name);
  }

  /** Each line's bytes, without its ending. */
  encodeLines(): Uint8Array[] {
    const encoder = new TextEncoder();
    return this.#lines().map((line) => line.bytes ?? encoder.encode(formatLine(line)));
  }

  #lines(): Line[] {
    return [...this.#top.lines].reverse().concat(this.#paragraphs.flatMap(({ lines }) => [...lines]));
  }

  #find(section: string, name: string): Map<Line, Paragraph> | undefined {
    return this.#index.get(fold(section))?.get(fold(name));
  }

  #append(line: Line): Paragraph {
    let last = this.#paragraphs.at(-1)!;
    if (isBlank(line) || isHeading(line)) {
      last = { lines: new Set(), section: isHeading(line) ? fold(line.name) : last.section };
      this.#paragraphs.push(last);
    }
    this.#addTo(last, line);
    return last;
  }

  #addTo(paragraph: Paragraph, line: Line): void {
    paragraph.lines.add(line);
    if (isHeading(line)) {
      this.#headings.getOrInsert(paragraph.section, paragraph);
    } else if (line.name) {
      const names = this.#index.getOrInsertComputed(paragraph.section, () => new Map());
      names.getOrInsertComputed(fold(line.name), () => new Map()).set(line, paragraph);
    }
  }

  /** Allegro looks only for a blank line, and so can lose a new setting in the next section. We do not. */
  #paragraphOf(section: string): Paragraph {
    const known = this.#headings.get(fold(section));
    if (known) return known;
    const lastLine = [...this.#paragraphs.at(-1)!.lines].at(-1) ?? this.#top.lines.values().next().value;
    if (lastLine?.value) this.#append({ name: '', value: '' });
    return this.#append({ name: section, value: '' });
  }
}
