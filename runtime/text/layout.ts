// The measures of a text.

import { checkFont, type FONT } from './font.ts';
import { widthOf } from './lookup.ts';
import { textVariables } from './variables.ts';

export function checkText(font: FONT, text: string, call: string): void {
  checkFont(font, call);
  if (typeof text !== 'string') throw new Error(`${call}: the text is ${String(text)}, not a string`);
}

/** The width of a text in a font, in pixels. */
export function text_length(font: FONT, text: string): number {
  checkText(font, text, 'text_length');
  return widthOf(font, text, textVariables.allegro_404_char);
}

/** The height of a line of a font, in pixels. */
export function text_height(font: FONT): number {
  checkFont(font, 'text_height');
  return font.height;
}
