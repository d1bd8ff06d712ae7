// What kind of font one is, and the end of its life. As in C, most answers are 1 or 0.

import type { Glyph } from '../../fonts/glyphs.ts';
import { hasAlpha } from '../bitmap/alpha.ts';
import { BITMAP } from '../bitmap/bitmap.ts';
import { FALSE, TRUE } from '../core/types.ts';
import { checkFont, type FONT, type FontKind } from './font.ts';

function kindOf(font: FONT, call: string): FontKind['name'] {
  checkFont(font, call);
  return font.kind.name;
}

/** Whether a font has one bit a pixel. */
export function is_mono_font(font: FONT): number {
  return Number(kindOf(font, 'is_mono_font') === 'mono');
}

/** Whether a font's glyphs are bitmaps, translucent or not. */
export function is_color_font(font: FONT): number {
  return Number(kindOf(font, 'is_color_font') !== 'mono');
}

/** Whether a font has been through `make_trans_font`. */
export function is_trans_font(font: FONT): number {
  return Number(kindOf(font, 'is_trans_font') === 'trans');
}

/** Whether two fonts are both monochrome, both plain colour or both translucent. */
export function is_compatible_font(a: FONT, b: FONT): number {
  return Number(kindOf(a, 'is_compatible_font') === kindOf(b, 'is_compatible_font'));
}

/** Whether any pixel of a font's 32-bit glyphs has an alpha that is not zero. */
export function font_has_alpha(font: FONT): number {
  checkFont(font, 'font_has_alpha');
  const isSeeThrough = (glyph: Glyph): boolean => glyph instanceof BITMAP && hasAlpha(glyph);
  return font.ranges.some(({ glyphs }) => glyphs.some(isSeeThrough)) ? TRUE : FALSE;
}

/** Frees a font and its glyphs. `null` is ignored. */
export function destroy_font(font: FONT | null): void {
  if (!font) return;
  checkFont(font, 'destroy_font');
  font.isDestroyed = true;
  for (const { glyphs } of font.ranges) for (const glyph of glyphs) font.kind.destroy(glyph);
}
