// Drawing a string. A negative `bg` is transparent, and a negative `color` keeps a colour font's own.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import type { FONT } from './font.ts';
import { glyphsOf, widthOf } from './layout.ts';

/** Draws a text with its top left corner at a point. A `bg` of -1 is transparent. */
export function textout_ex(
  bmp: BITMAP,
  font: FONT,
  text: string,
  x: number,
  y: number,
  color: number,
  bg: number,
): void {
  checkBitmap(bmp, 'textout_ex');
  const glyphs = glyphsOf(font, text, 'textout_ex');
  font.kind.draw(bmp, glyphs, font.height, x | 0, y | 0, color | 0, bg | 0);
}

/** Like `textout_ex`, with `x` at the middle of the text. */
export function textout_centre_ex(
  bmp: BITMAP,
  font: FONT,
  text: string,
  x: number,
  y: number,
  color: number,
  bg: number,
): void {
  checkBitmap(bmp, 'textout_centre_ex');
  const glyphs = glyphsOf(font, text, 'textout_centre_ex');
  font.kind.draw(bmp, glyphs, font.height, (x | 0) - (widthOf(glyphs) >> 1), y | 0, color | 0, bg | 0);
}

/** Like `textout_ex`, with `x` just past the end of the text. */
export function textout_right_ex(
  bmp: BITMAP,
  font: FONT,
  text: string,
  x: number,
  y: number,
  color: number,
  bg: number,
): void {
  checkBitmap(bmp, 'textout_right_ex');
  const glyphs = glyphsOf(font, text, 'textout_right_ex');
  font.kind.draw(bmp, glyphs, font.height, (x | 0) - widthOf(glyphs), y | 0, color | 0, bg | 0);
}
