// From a string to its glyphs, and their measures.

import type { Glyph } from '../../fonts/glyphs.ts';
import { checkFont, type FONT, findGlyph } from './font.ts';
import { textVariables } from './variables.ts';

/** The glyphs of a text up to its first NUL, where C would stop. */
export function glyphsOf(font: FONT, text: string, call: string): Glyph[] {
  checkFont(font, call);
  if (typeof text !== 'string') throw new Error(`${call}: the text is ${String(text)}, not a string`);
  const glyphs: Glyph[] = [];
  for (let index = 0; index < text.length; index++) {
    const code = text.codePointAt(index)!;
    if (code === 0) break;
    if (code > 0xffff) index++;
    const glyph = findGlyph(font, code) ?? findGlyph(font, textVariables.allegro_404_char);
    if (glyph) glyphs.push(glyph);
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
