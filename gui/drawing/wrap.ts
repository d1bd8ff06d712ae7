// Breaking a text into lines, in one pass.

import { codeUnitAt } from '../../runtime/text/lookup.ts';
import { uisspace } from '../../runtime/unicode/characters.ts';
import { charLength, textWidth } from './text.ts';

const TAB = 9;
const NEWLINE = 10;

/** How a text is to be broken. A line is narrower than `width`, and a tab is as wide as `tabSize` spaces. */
export interface Wrapping {
  readonly width: number;
  readonly byWord: boolean;
  readonly tabSize: number;
}

/** A text's lines. Line `i` runs from `starts[i]` to `ends[i]`, without the space at which it was broken. */
export interface Lines {
  readonly starts: number[];
  readonly ends: number[];
}

/** Finds where lines overflow. It asks the font about each character once. */
class Ruler {
  readonly #narrow = new Int32Array(256).fill(-1);
  readonly #wide = new Map<number, number>();

  constructor(tabSize: number) {
    this.#narrow[TAB] = tabSize * textWidth(' ');
  }

  /** Where a line that starts at `start` meets a newline, the end of the text, or `width`. */
  reach(text: string, start: number, width: number): number {
    const narrow = this.#narrow;
    let at = start;
    for (let used = 0, { length } = text; at < length; at++) {
      const unit = codeUnitAt(text, at);
      if (unit === NEWLINE) break;
      const isKnown = unit < 256 && narrow[unit] >= 0;
      used += isKnown ? narrow[unit] : this.#measure(text.codePointAt(at)!);
      if (used >= width) break;
      if (!isKnown) at += charLength(text, at) - 1;
    }
    return at;
  }

  #measure(code: number): number {
    const width = this.#wide.getOrInsertComputed(code, () => textWidth(String.fromCodePoint(code)));
    if (code < 256) this.#narrow[code] = width;
    return width;
  }
}

/** The last space from `start` up to and including `overflow`, or -1. */
function lastSpace(text: string, start: number, overflow: number): number {
  for (let at = overflow; at >= start; at--) if (uisspace(codeUnitAt(text, at))) return at;
  return -1;
}

export function wrapText(text: string, { width, byWord, tabSize }: Wrapping): Lines {
  const ruler = new Ruler(tabSize);
  const lines: Lines = { starts: [], ends: [] };
  let start = 0;
  const endLine = (end: number, next: number): void => {
    lines.starts.push(start);
    lines.ends.push(end);
    start = next;
  };
  do {
    const stop = ruler.reach(text, start, width);
    const isWhole = stop === text.length || text.charCodeAt(stop) === NEWLINE;
    const space = byWord && !isWhole ? lastSpace(text, start, stop) : -1;
    if (isWhole) endLine(stop, stop + 1);
    else if (space >= 0) {
      // A tab is drawn even where it ends a line.
      const end = text.charCodeAt(space) === TAB ? space + 1 : space;
      endLine(end, text[space + 1] === '\n' ? space + 2 : space + 1);
    } else {
      // Allegro hangs on a character that is wider than the box. Here it gets a line of its own.
      const end = stop > start ? stop : stop + charLength(text, stop);
      endLine(end, end);
    }
  } while (start < text.length);
  return lines;
}

/** One of a text's lines as it is drawn: with spaces for tabs, and no carriage returns. */
export function lineOf(text: string, { starts, ends }: Lines, index: number, tabSize: number): string {
  const line = text.slice(starts[index], ends[index]);
  return /[\t\r]/.test(line) ? line.replaceAll('\r', '').replaceAll('\t', ' '.repeat(tabSize)) : line;
}
