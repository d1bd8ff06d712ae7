// Reading glyphs, which all font formats store alike.

import type { MonoGlyph } from '../../../fonts/glyphs.ts';
import type { Reader } from '../../files/reader.ts';

/** The code of the first glyph, where a file does not say. */
export const SPACE = 32;

/** The most glyphs that one font may have. */
export const MAX_GLYPHS = 0x11_0000;

/** `width` and then `height` are called before each glyph's bits are read. The glyphs are views. */
export function readMonoGlyphs(
  reader: Reader,
  count: number,
  width: () => number,
  height: () => number,
): MonoGlyph[] {
  const { buffer, byteOffset } = reader.bytes;
  const glyphs: MonoGlyph[] = [];
  while (glyphs.length < count) {
    const w = width();
    const h = height();
    const size = ((w + 7) >> 3) * h;
    // This takes half the time of `subarray`, which is most of the work.
    glyphs.push({ w, h, dat: new Uint8Array(buffer, byteOffset + reader.skip(size), size) });
  }
  return glyphs;
}

/** Glyphs that are all 8 pixels wide. */
export function readFixedGlyphs(reader: Reader, count: number, h: number): MonoGlyph[] {
  return readMonoGlyphs(
    reader,
    count,
    () => 8,
    () => h,
  );
}
