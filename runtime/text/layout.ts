// From a string to its glyphs, and their measures.

import type { Glyph } from '../../fonts/glyphs.ts';
import { checkFont, type FONT, findGlyph } from './font.ts';
import { textVariables } from './variables.ts';

/** Stands for a character that a font lacks, where it lacks `allegro_404_char` too. */
const NO_GLYPH: Glyph = { w: 0, h: 0 };

export function checkText(text: string, call: string): void {
  if (typeof text !== 'string') throw new Error(`${call}: the text is ${String(text)}, not a string`);
}

/** The glyphs of a text up to its first NUL, where C would stop. */
export function glyphsOf(font: FONT, text: string, call: string): Glyph[] {
  checkFont(font, call);
  checkText(text, call);
  const glyphs: Glyph[] = [];
  for (let index = 0; index < text.length; index++) {
    const code = text.codePointAt(index)!;
    if (code === 0) break;
    if (code > 0xffff) index++;
    glyphs.push(findGlyph(font, code) ?? findGlyph(font, textVariables.allegro_404_char) ?? NO_GLYPH);
  }
  return glyphs;
}

export function widthOf(glyphs: readonly Glyph[]): number {
  return glyphs.reduce((width, glyph) => width + glyph.w, 0);
}

/** The width of a text in a font, in pixels. */
export function text_length(font: FONT, text: string): number {
  return widthOf(glyphsOf(font, text, 'text_length'));
}

/** The height of a line of a font, in pixels. */
export function text_height(font: FONT): number {
  checkFont(font, 'text_height');
  return font.height;
}
