// The ranges of characters that a font has, and making new fonts out of them.

import type { Glyph, GlyphRange } from '../../fonts/glyphs.ts';
import { clearedBitmap } from '../bitmap/create.ts';
import { CLAMP } from '../core/macros.ts';
import { type Char, ord } from '../core/types.ts';
import { checkFont, FONT } from './font.ts';

/** In place of a range or a character: that end of the whole font. */
const WHOLE = -1;

/** The number of ranges of characters in a font, or -1 if it has none. */
export function get_font_ranges(font: FONT): number {
  checkFont(font, 'get_font_ranges');
  return font.ranges.length || -1;
}

/** The first character of one of a font's ranges or, for -1, of the font. */
export function get_font_range_begin(font: FONT, range: number): number {
  checkFont(font, 'get_font_range_begin');
  return font.ranges[CLAMP(0, range | 0, font.ranges.length - 1)]?.begin ?? -1;
}

/** The last character of one of a font's ranges or, for -1, of the font. */
export function get_font_range_end(font: FONT, range: number): number {
  checkFont(font, 'get_font_range_end');
  const last = font.ranges.length - 1;
  const found = font.ranges[(range | 0) === WHOLE ? last : Math.min(range | 0, last)];
  return found ? found.begin + found.glyphs.length - 1 : -1;
}

/** Adds `offset` to the code of every character of a font, and returns 0. */
export function transpose_font(font: FONT, offset: number): number {
  checkFont(font, 'transpose_font');
  for (const range of font.ranges) range.begin += offset | 0;
  font.known.length = 0;
  return 0;
}

/**
 * A new font of the characters from `begin` to `end`, both included, where -1 is that end of the
 * font. It is `null` if they are the wrong way round.
 */
export function extract_font_range(font: FONT, begin: Char, end: Char): FONT | null {
  checkFont(font, 'extract_font_range');
  const [from, to] = [ord(begin), ord(end)];
  const [fontBegin, fontEnd] = [get_font_range_begin(font, WHOLE), get_font_range_end(font, WHOLE)];
  // As in Allegro, from the start of the font up to its first character counts as the wrong way round.
  const isBackwards = from === WHOLE ? to !== WHOLE && to <= fontBegin : from > (to === WHOLE ? fontEnd : to);
  if (isBackwards) return null;

  const first = Math.max(from, fontBegin);
  const last = to < 0 ? fontEnd : Math.min(to, fontEnd);
  const ranges = font.ranges.map((range) => {
    const start = Math.max(first, range.begin);
    const glyphs = range.glyphs.slice(start - range.begin, Math.max(last + 1 - range.begin, 0));
    return { begin: start, glyphs: glyphs.map((glyph) => font.kind.copy(glyph, 'extract_font_range')) };
  });
  return new FONT(
    font.kind,
    font.height,
    ranges.filter(({ glyphs }) => glyphs.length > 0),
  );
}

/** Copies of a font's ranges. `asBitmaps` turns monochrome glyphs into 8-bit bitmaps of colours 0 and 1. */
function copyRanges({ kind, ranges }: FONT, asBitmaps: boolean): GlyphRange[] {
  const copy = (glyph: Glyph): Glyph => {
    if (kind.name !== 'mono' || !asBitmaps) return kind.copy(glyph, 'merge_fonts');
    const bmp = clearedBitmap(8, glyph.w, glyph.h, 'merge_fonts')!;
    const alone = new FONT(kind, glyph.h, [{ begin: ord('?'), glyphs: [glyph] }]);
    kind.draw(bmp, alone, '?', 0, 0, 0, 1, -1, 'merge_fonts');
    return bmp;
  };
  return ranges.map(({ begin, glyphs }) => ({ begin, glyphs: glyphs.map(copy) }));
}

/**
 * A new font with the characters of two others. It is a colour font if either is. Of ranges that
 * overlap, the one that starts earlier wins.
 */
export function merge_fonts(a: FONT, b: FONT): FONT {
  checkFont(a, 'merge_fonts');
  checkFont(b, 'merge_fonts');
  const [main, other] = a.kind.name === 'mono' && b.kind.name !== 'mono' ? [b, a] : [a, b];
  const asBitmaps = main.kind.name !== 'mono';
  const [ours, theirs] = [copyRanges(main, asBitmaps), copyRanges(other, asBitmaps)];
  const merged: GlyphRange[] = [];
  while (ours.length > 0 && theirs.length > 0)
    merged.push((ours[0].begin < theirs[0].begin ? ours : theirs).shift()!);
  return new FONT(main.kind, Math.max(a.height, b.height), [...merged, ...ours, ...theirs]);
}
