// Breaking a text into lines, in one pass.

import { uisspace } from '../../runtime/unicode/characters.ts';
import { textWidth } from './text.ts';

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

export function wrapText(text: string, { width, byWord, tabSize }: Wrapping): Lines {
  const widths: number[] = [];
  widths[TAB] = tabSize * textWidth(' ');
  const lines: Lines = { starts: [], ends: [] };
  let start = 0;

  const endLine = (end: number, next: number): void => {
    lines.starts.push(start);
    lines.ends.push(end);
    start = next;
  };

  /** Ends the line that has no room for the character at `overflow`. */
  const breakLine = (overflow: number, charLength: number): void => {
    let space = byWord ? overflow : -1;
    while (space >= start && !uisspace(text.charCodeAt(space))) space--;
    if (space < start) {
      // Allegro hangs on a character that is wider than the box. Here it gets a line of its own.
      const end = overflow > start ? overflow : overflow + charLength;
      return endLine(end, end);
    }
    // A tab is drawn even where it ends a line.
    const end = text.charCodeAt(space) === TAB ? space + 1 : space;
    endLine(end, text.charCodeAt(space + 1) === NEWLINE ? space + 2 : space + 1);
  };

  do {
    let at = start;
    let code = text.codePointAt(at);
    for (let used = 0; code !== undefined && code !== NEWLINE; code = text.codePointAt(at)) {
      used += widths[code] ??= textWidth(String.fromCodePoint(code));
      if (used >= width) break;
      at += code > 0xffff ? 2 : 1;
    }
    if (code === undefined || code === NEWLINE) endLine(at, at + 1);
    else breakLine(at, code > 0xffff ? 2 : 1);
  } while (start < text.length);
  return lines;
}

/** One of a text's lines as it is drawn: with spaces for tabs, and no carriage returns. */
export function lineOf(text: string, { starts, ends }: Lines, index: number, tabSize: number): string {
  const line = text.slice(starts[index], ends[index]);
  return /[\t\r]/.test(line) ? line.replaceAll('\r', '').replaceAll('\t', ' '.repeat(tabSize)) : line;
}
