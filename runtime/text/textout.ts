// Drawing a string.

import type { BITMAP } from '../bitmap/bitmap.ts';
import type { FONT } from './font.ts';
import { CENTRE, LEFT, RIGHT, paintAligned, paintJustified } from './paint.ts';

/**
 * Draws a text with its top left corner at (x, y). A `bg` of -1 is transparent, and a `color` of -1
 * keeps a colour font's own colours.
 */
export function textout_ex(
  bmp: BITMAP,
  font: FONT,
  text: string,
  x: number,
  y: number,
  color: number,
  bg: number,
): void {
  paintAligned('textout_ex', LEFT, bmp, font, text, x, y, color, bg);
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
  paintAligned('textout_centre_ex', CENTRE, bmp, font, text, x, y, color, bg);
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
  paintAligned('textout_right_ex', RIGHT, bmp, font, text, x, y, color, bg);
}

/**
 * Like `textout_ex`, but spreads the words from `x1` to `x2`, unless that leaves more than `maxSpace`
 * pixels between them in all.
 */
export function textout_justify_ex(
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
  paintJustified('textout_justify_ex', bmp, font, text, x1, x2, y, maxSpace, color, bg);
}
