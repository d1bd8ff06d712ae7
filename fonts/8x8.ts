import { PACKED_RANGES } from './8x8-data.ts';
import type { GlyphRange, MonoGlyph } from './glyphs.ts';

const SIDE = 8;

/** The glyphs of the built-in font: ASCII, Latin-1, Latin Extended-A and the euro sign. */
export function unpack8x8(): GlyphRange<MonoGlyph>[] {
  return PACKED_RANGES.map(({ begin, rows }) => {
    const bytes = Uint8Array.fromBase64(rows);
    const glyphs = Array.from({ length: bytes.length / SIDE }, (_, index) => ({
      w: SIDE,
      h: SIDE,
      dat: bytes.subarray(index * SIDE, (index + 1) * SIDE),
    }));
    return { begin, glyphs };
  });
}
