// From a string to its glyphs. `standIn` is the character to draw for one that the font lacks.

import type { Glyph } from '../../fonts/glyphs.ts';
import type { FONT } from './font.ts';

/** Stands for a character that a font lacks, where it lacks the stand-in too. It has no picture. */
const NO_GLYPH: Glyph = { w: 0, h: 0 };

/** Stands for the second half of a surrogate pair, whose first half has the glyph. */
export const SECOND_HALF: Glyph = { w: 0, h: 0 };

export const END: Glyph = { w: 0, h: 0 };

/** Keeps `known` a plain array. */
const KNOWN_CODES = 1024;

function findGlyph({ ranges }: FONT, code: number): Glyph | undefined {
  for (const { begin, glyphs } of ranges) {
    if (code >= begin && code - begin < glyphs.length) return glyphs[code - begin];
  }
  return undefined;
}

function lookUp(font: FONT, text: string, index: number, standIn: number): Glyph {
  const code = text.codePointAt(index)!;
  if (code === 0) return END;
  if (index > 0 && text.codePointAt(index - 1)! > 0xffff) return SECOND_HALF;
  const glyph = findGlyph(font, code);
  if (glyph && code < KNOWN_CODES) font.known[code] = glyph;
  return glyph ?? findGlyph(font, standIn) ?? NO_GLYPH;
}

/**
 * `text.charCodeAt(index)`, for a hot loop, which should also read `length` only once. The engine has many
 * kinds of string, and looking up a property is three times slower where it has met more than a few.
 */
export function codeUnitAt(text: string, index: number): number {
  return String.prototype.charCodeAt.call(text, index);
}

/** The glyph at an index of a text. It is `END` at a NUL, where C would stop. */
export function glyphAt<Picture extends Glyph>(
  font: FONT,
  text: string,
  index: number,
  standIn: number,
): Picture {
  const known = font.known[codeUnitAt(text, index)];
  return (known === undefined ? lookUp(font, text, index, standIn) : known) as Picture;
}

export function widthOf(font: FONT, text: string, standIn: number): number {
  let width = 0;
  for (let index = 0, { length } = text; index < length; index++) {
    const glyph = glyphAt(font, text, index, standIn);
    if (glyph === END) break;
    width += glyph.w;
  }
  return width;
}
