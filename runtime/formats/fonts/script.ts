// Font scripts. Each line is `FILE FIRST [LAST]`: that file's glyphs become the characters from FIRST
// to LAST, and `-` for FILE goes on from where the line before stopped.

import { allegro_errno, errorVariables } from '../../core/errors.ts';
import { FormatError, demand, withinLimit } from '../../files/failure.ts';
import { splitPath } from '../../files/paths.ts';
import type { Reader } from '../../files/reader.ts';
import { exists } from '../../files/status.ts';
import { destroy_font } from '../../text/font-kinds.ts';
import {
  extract_font_range,
  get_font_range_begin,
  get_font_range_end,
  merge_fonts,
  transpose_font,
} from '../../text/font-ranges.ts';
import type { FONT } from '../../text/font.ts';
import { ustrtol } from '../../unicode/numbers.ts';

interface Line {
  readonly number: number;
  readonly file: string;
  readonly first: number;
  readonly last: number | undefined;
}

const MAX_LINES = 1024;
const MAX_NESTING = 4;

let nesting = 0;

function parseLines(reader: Reader): Line[] {
  const lines: Line[] = [];
  // DOS editors ended a file with Ctrl-Z.
  const [text] = new TextDecoder().decode(reader.bytes).split('\x1a', 1);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [file, ...codes] = line.trim().split(/\s+/, 3);
    if (!file) continue;
    const [first, last] = codes.map((code) => ustrtol(code, null, 0));
    demand(first > 0 && !(last < first), `line ${index + 1} is not "FILE FIRST [LAST]"`);
    withinLimit(lines.push({ number: index + 1, file, first, last }), MAX_LINES, 'lines');
  }
  demand(lines.length > 0, 'it is empty');
  return lines;
}

/** Builds the font of the script at `path`. `loadFont` is `load_font`, which a script may lead back to. */
export function runScript(reader: Reader, path: string, loadFont: (path: string) => FONT | null): FONT {
  let source: FONT | null = null;
  let result: FONT | null = null;
  let next = 0;
  try {
    withinLimit(++nesting, MAX_NESTING, 'scripts within scripts');
    for (const { number, file, first, last } of parseLines(reader)) {
      if (!file.startsWith('-')) {
        const loaded = loadFont(exists(file) ? file : splitPath(path)[0] + file);
        if (!loaded)
          throw new FormatError(`line ${number}: ${errorVariables.allegro_error}`, allegro_errno.value);
        destroy_font(source);
        source = loaded;
        next = get_font_range_begin(source, -1);
      }
      demand(source, `line ${number} has no file to go on with`);
      const end = last === undefined ? get_font_range_end(source, -1) : next + last - first;
      const part = extract_font_range(source, next, end);
      demand(part, `line ${number}: the font has no more glyphs`);
      transpose_font(part, first - next);
      next = end + 1;
      const earlier: FONT | null = result;
      result = earlier ? merge_fonts(part, earlier) : part;
      if (earlier) [part, earlier].forEach(destroy_font);
      demand(result, `line ${number}: the fonts cannot be merged`);
    }
    return result!;
  } catch (error) {
    destroy_font(result);
    throw error;
  } finally {
    nesting--;
    destroy_font(source);
  }
}
