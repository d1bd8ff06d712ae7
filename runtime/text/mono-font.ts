// Fonts of one bit a pixel.

import type { GlyphRange, MonoGlyph } from '../../fonts/glyphs.ts';
import { BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { glyphKernel } from '../compiled/glyph.ts';
import { allocate, release } from '../core/heap.ts';
import { u8 } from '../core/memory.ts';
import { pixelAddress } from '../draw/pixel.ts';
import { FONT, type FontKind, glyphTop } from './font.ts';

interface StoredGlyph extends MonoGlyph {
  /** Where the kernel finds a copy of `dat`, or 0 until the glyph is first drawn. */
  address: number;
}

function store(glyph: StoredGlyph, call: string): number {
  glyph.address = allocate(glyph.dat.length, call);
  u8.set(glyph.dat, glyph.address);
  return glyph.address;
}

function copy({ w, h, dat }: MonoGlyph): StoredGlyph {
  return { w, h, dat, address: 0 };
}

const MONO: FontKind<StoredGlyph> = {
  name: 'mono',
  draw(bmp, glyphs, height, x, y, color, bg, call) {
    const kernel = glyphKernel();
    kernel.begin(bmp.pitch, BYTES_PER_PIXEL(bmp.depth), color, bg);
    for (const glyph of glyphs) {
      const top = y + glyphTop(glyph, height);
      const skipped = Math.max(bmp.top - top, 0);
      const rows = Math.min(bmp.bottom - top, glyph.h) - skipped;
      const left = Math.max(bmp.left - x, 0);
      const right = Math.min(bmp.right - x, glyph.w);
      if (rows > 0 && left < right) {
        const pitch = (glyph.w + 7) >> 3;
        const source = (glyph.address || store(glyph, call)) + skipped * pitch;
        kernel.drawGlyph(pixelAddress(bmp, x, top + skipped), source, pitch, rows, left, right);
      }
      x += glyph.w;
    }
  },
  copy,
  destroy: (glyph) => release(glyph.address),
};

export function monoFont(height: number, ranges: readonly GlyphRange<MonoGlyph>[]): FONT {
  const copies = ranges.map(({ begin, glyphs }) => ({ begin, glyphs: glyphs.map(copy) }));
  return new FONT(MONO, height, copies);
}
