// What all the text functions come down to. `call` is the name for their errors.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import type { FONT } from './font.ts';
import { checkText } from './layout.ts';
import { widthOf } from './lookup.ts';
import { textVariables } from './variables.ts';

/** How much of a text's width lies to the left of its x. */
export const LEFT = 0;
export const CENTRE = 0.5;
export const RIGHT = 1;

/** Allegro drops the words after these. */
const MAX_JUSTIFIED_WORDS = 128;

/** Returns the x after the text, or one from which nothing more would show. */
export function paintAligned(
  call: string,
  alignment: number,
  bmp: BITMAP,
  font: FONT,
  text: string,
  x: number,
  y: number,
  color: number,
  bg: number,
): number {
  checkBitmap(bmp, call);
  checkText(font, text, call);
  const standIn = textVariables.allegro_404_char;
  const left = (x | 0) - (alignment && (widthOf(font, text, standIn) * alignment) | 0);
  return font.kind.draw(bmp, font, text, standIn, left, y | 0, color | 0, bg | 0, call);
}

export function paintJustified(
  call: string,
  bmp: BITMAP,
  font: FONT,
  text: string,
  x1: number,
  x2: number,
  y: number,
  maxSpace: number,
  color: number,
  bg: number,
): void {
  checkBitmap(bmp, call);
  checkText(font, text, call);
  const standIn = textVariables.allegro_404_char;
  const words = (text.split('\0', 1)[0].match(/[^ \t\n\r]+/g) ?? []).slice(0, MAX_JUSTIFIED_WORDS);
  const space = words.reduce((room, word) => room - widthOf(font, word, standIn), (x2 | 0) - (x1 | 0));
  if (space <= 0 || space > (maxSpace | 0) || words.length < 2) {
    paintAligned(call, LEFT, bmp, font, text, x1, y, color, bg);
    return;
  }

  // Allegro adds up single floats, whose rounding decides where the later words fall.
  const gap = Math.fround(space / (words.length - 1));
  let x = Math.fround(x1 | 0);
  for (const word of words) {
    font.kind.draw(bmp, font, word, standIn, Math.trunc(x), y | 0, color | 0, bg | 0, call);
    x = Math.fround(x + Math.fround(widthOf(font, word, standIn) + gap));
  }
}
