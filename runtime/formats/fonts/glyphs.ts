// Reading glyphs, which all font formats store alike.

import type { MonoGlyph } from '../../../fonts/glyphs.ts';
import type { Reader } from '../../files/reader.ts';

/** The code of the first glyph, where a file does not say. */
export const SPACE = 32;

/** The most glyphs that one font may have. */
export const MAX_GLYPHS = 0x11_0000;

export function readMonoGlyph(reader: Reader, w: number, h: number): MonoGlyph {
  return { w, h, dat: reader.take(((w + 7) >> 3) * h) };
}

/** Glyphs that are all 8 pixels wide. */
export function readFixedGlyphs(reader: Reader, count: number, h: number): MonoGlyph[] {
  return Array.from({ length: count }, () => readMonoGlyph(reader, 8, h));
}
