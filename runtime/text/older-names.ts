// The text functions from before Allegro 4.2, which take their background from `text_mode`.

import type { BITMAP } from '../bitmap/bitmap.ts';
import type { FONT } from './font.ts';
import { formatLine } from './format.ts';
import { CENTRE, LEFT, RIGHT, paintAligned, paintJustified } from './paint.ts';
import { textMode } from './text-mode.ts';

/** The older form of `textout_ex`, with the background that `text_mode` set. */
export function textout(bmp: BITMAP, font: FONT, text: string, x: number, y: number, color: number): void {
  paintAligned('textout', LEFT, bmp, font, text, x, y, color, textMode);
}

/** The older form of `textout_centre_ex`, with the background that `text_mode` set. */
export function textout_centre(
  bmp: BITMAP,
  font: FONT,
  text: string,
  x: number,
  y: number,
  color: number,
): void {
  paintAligned('textout_centre', CENTRE, bmp, font, text, x, y, color, textMode);
}

/** The older form of `textout_right_ex`, with the background that `text_mode` set. */
export function textout_right(
  bmp: BITMAP,
  font: FONT,
  text: string,
  x: number,
  y: number,
  color: number,
): void {
  paintAligned('textout_right', RIGHT, bmp, font, text, x, y, color, textMode);
}

/** The older form of `textout_justify_ex`, with the background that `text_mode` set. */
export function textout_justify(
  bmp: BITMAP,
  font: FONT,
  text: string,
  x1: number,
  x2: number,
  y: number,
  maxSpace: number,
  color: number,
): void {
  paintJustified('textout_justify', bmp, font, text, x1, x2, y, maxSpace, color, textMode);
}

/** The older form of `textprintf_ex`, with the background that `text_mode` set. */
export function textprintf(
  bmp: BITMAP,
  font: FONT,
  x: number,
  y: number,
  color: number,
  format: string,
  ...args: unknown[]
): void {
  const text = formatLine('textprintf', format, args);
  paintAligned('textprintf', LEFT, bmp, font, text, x, y, color, textMode);
}

/** The older form of `textprintf_centre_ex`, with the background that `text_mode` set. */
export function textprintf_centre(
  bmp: BITMAP,
  font: FONT,
  x: number,
  y: number,
  color: number,
  format: string,
  ...args: unknown[]
): void {
  const text = formatLine('textprintf_centre', format, args);
  paintAligned('textprintf_centre', CENTRE, bmp, font, text, x, y, color, textMode);
}

/** The older form of `textprintf_right_ex`, with the background that `text_mode` set. */
export function textprintf_right(
  bmp: BITMAP,
  font: FONT,
  x: number,
  y: number,
  color: number,
  format: string,
  ...args: unknown[]
): void {
  const text = formatLine('textprintf_right', format, args);
  paintAligned('textprintf_right', RIGHT, bmp, font, text, x, y, color, textMode);
}

/** The older form of `textprintf_justify_ex`, with the background that `text_mode` set. */
export function textprintf_justify(
  bmp: BITMAP,
  font: FONT,
  x1: number,
  x2: number,
  y: number,
  maxSpace: number,
  color: number,
  format: string,
  ...args: unknown[]
): void {
  const text = formatLine('textprintf_justify', format, args);
  paintJustified('textprintf_justify', bmp, font, text, x1, x2, y, maxSpace, color, textMode);
}
