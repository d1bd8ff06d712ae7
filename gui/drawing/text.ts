// Text in the current font, and labels: text in which `&` marks a shortcut.

import type { BITMAP } from '../../runtime/bitmap/bitmap.ts';
import { FALSE, type Flag, TRUE } from '../../runtime/core/types.ts';
import { hline } from '../../runtime/draw/rectangles.ts';
import type { FONT } from '../../runtime/text/font.ts';
import { text_height, text_length } from '../../runtime/text/layout.ts';
import { LEFT, paintAligned } from '../../runtime/text/paint.ts';
import { textMode } from '../../runtime/text/text-mode.ts';
import { textout_ex } from '../../runtime/text/textout.ts';
import { fitBytes } from '../../runtime/text/utf8.ts';
import { textVariables } from '../../runtime/text/variables.ts';
import { type Area, half } from '../geometry.ts';
import { describe } from '../misuse.ts';
import { guiVariables } from '../variables.ts';
import { fill } from './frames.ts';
import { gui_get_screen } from './surface.ts';

/** Allegro cuts a label after this many bytes. */
const LABEL_BYTES = 1023;

export function lineHeight(): number {
  return text_height(textVariables.font);
}

export function textWidth(text: string): number {
  return text_length(textVariables.font, text);
}

/** Draws text as it is, and gives the column after it, or one that is clipped away. */
export function drawText(text: string, x: number, y: number, ink: number, paper: number): number {
  // A colour font paints some background even for no text.
  return text
    ? paintAligned('MSG_DRAW', LEFT, gui_get_screen(), textVariables.font, text, x, y, ink, paper)
    : x;
}

/** Draws text at the start of a row, and fills the rest of it. */
export function drawRow(text: string, { x, y, w, h }: Area, ink: number, paper: number): void {
  const end = drawText(text, x, y, ink, paper);
  if (end < x + w) fill({ x: end, y, w: x + w - end, h }, paper);
}

const widestGlyphs = /* @__PURE__ */ new WeakMap<FONT, number>();

function findWidestGlyph({ ranges }: FONT): number {
  return ranges.flatMap(({ glyphs }) => glyphs).reduce((widest, { w }) => Math.max(widest, w), 0);
}

/** As much of the start of a text as fits in a width. */
export function fitWidth(text: string, width: number): string {
  if (text.length * widestGlyphs.getOrInsertComputed(textVariables.font, findWidestGlyph) <= width)
    return text;
  let length = 0;
  let used = 0;
  for (const char of text) {
    used += textWidth(char);
    if (used > width) break;
    length += char.length;
  }
  return text.slice(0, length);
}

/** How many of a string's code units the character at an index takes. */
export function charLength(text: string, at: number): number {
  return text.codePointAt(at)! > 0xffff ? 2 : 1;
}

/** Runs `draw` with another font as the current one, if there is one. */
export function withFont(font: FONT | undefined, draw: () => void): void {
  const current = textVariables.font;
  if (font) textVariables.font = font;
  try {
    draw();
  } finally {
    textVariables.font = current;
  }
}

/** Takes the marks out of a label. `shortcut` is where the last one stood, or -1. */
function parseLabel(label: string): { text: string; shortcut: number } {
  let text = '';
  let shortcut = -1;
  let from = 0;
  for (let mark; (mark = label.indexOf('&', from)) >= 0;) {
    const isDoubled = label[mark + 1] === '&';
    text += label.slice(from, isDoubled ? mark + 1 : mark);
    if (!isDoubled) shortcut = text.length;
    from = mark + (isDoubled ? 2 : 1);
  }
  return { text: fitBytes(text + label.slice(from), LABEL_BYTES), shortcut };
}

/**
 * Draws a label in the current font and gives its width. The character after `&` is underlined, and
 * `&&` is an ampersand. With `centre`, `x` is the label's middle.
 */
export function gui_textout_ex(
  bmp: BITMAP | null,
  s: string,
  x: number,
  y: number,
  color: number,
  bg: number,
  centre: Flag,
): number {
  if (typeof s !== 'string') throw new Error(`gui_textout_ex: the text is ${describe(s)}; pass a string`);
  const { text, shortcut } = parseLabel(s);
  const width = textWidth(text);
  if (!bmp) return width;
  const left = (x | 0) - (centre ? half(width) : 0);
  textout_ex(bmp, textVariables.font, text, left, y, color, bg);
  if (shortcut >= 0) {
    const char = text.slice(shortcut, shortcut + charLength(text, shortcut));
    const start = left + textWidth(text.slice(0, shortcut));
    const row = (y | 0) + lineHeight() - guiVariables.gui_font_baseline;
    hline(bmp, start, row, start + textWidth(char) - 1, color);
  }
  return width;
}

/** The older `gui_textout_ex`, whose background is the one that `text_mode` set. */
export function gui_textout(
  bmp: BITMAP | null,
  s: string,
  x: number,
  y: number,
  color: number,
  centre: Flag,
): number {
  return gui_textout_ex(bmp, s, x, y, color, textMode, centre);
}

/** The width of a label in the current font, without its `&` marks. */
export function gui_strlen(s: string): number {
  return gui_textout_ex(null, s, 0, 0, 0, 0, FALSE);
}

/** Draws a label from its left edge, and gives its width. */
export function drawLabel(label: string, x: number, y: number, ink: number, paper = -1): number {
  return gui_textout_ex(gui_get_screen(), label, x, y, ink, paper, FALSE);
}

/** Draws a label in the middle of an area. */
export function drawCentredLabel(label: string, { x, y, w, h }: Area, ink: number): void {
  gui_textout_ex(gui_get_screen(), label, x + half(w), y + half(h) - half(lineHeight()), ink, -1, TRUE);
}
