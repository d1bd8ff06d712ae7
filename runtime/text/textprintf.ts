// Drawing a formatted string.

import type { BITMAP } from '../bitmap/bitmap.ts';
import type { FONT } from './font.ts';
import { formatLine } from './format.ts';
import { CENTRE, LEFT, RIGHT, paintAligned, paintJustified } from './paint.ts';

/** `textout_ex` of a text that is formatted as by `sprintf`, and cut to 511 bytes of UTF-8. */
export function textprintf_ex(
  bmp: BITMAP,
  font: FONT,
  x: number,
  y: number,
  color: number,
  bg: number,
  format: string,
  ...args: unknown[]
): void {
  const text = formatLine('textprintf_ex', format, args);
  paintAligned('textprintf_ex', LEFT, bmp, font, text, x, y, color, bg);
}

/** `textout_centre_ex` of a text that is formatted as by `sprintf`, and cut to 511 bytes of UTF-8. */
export function textprintf_centre_ex(
  bmp: BITMAP,
  font: FONT,
  x: number,
  y: number,
  color: number,
  bg: number,
  format: string,
  ...args: unknown[]
): void {
  const text = formatLine('textprintf_centre_ex', format, args);
  paintAligned('textprintf_centre_ex', CENTRE, bmp, font, text, x, y, color, bg);
}

/** `textout_right_ex` of a text that is formatted as by `sprintf`, and cut to 511 bytes of UTF-8. */
export function textprintf_right_ex(
  bmp: BITMAP,
  font: FONT,
  x: number,
  y: number,
  color: number,
  bg: number,
  format: string,
  ...args: unknown[]
): void {
  const text = formatLine('textprintf_right_ex', format, args);
  paintAligned('textprintf_right_ex', RIGHT, bmp, font, text, x, y, color, bg);
}

/** `textout_justify_ex` of a text that is formatted as by `sprintf`, and cut to 511 bytes of UTF-8. */
export function textprintf_justify_ex(
  bmp: BITMAP,
  font: FONT,
  x1: number,
  x2: number,
  y: number,
  maxSpace: number,
  color: number,
  bg: number,
  format: string,
  ...args: unknown[]
): void {
  const text = formatLine('textprintf_justify_ex', format, args);
  paintJustified('textprintf_justify_ex', bmp, font, text, x1, x2, y, maxSpace, color, bg);
}
