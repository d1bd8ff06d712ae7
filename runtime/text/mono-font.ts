// Fonts of one bit a pixel.

import type { GlyphRange, MonoGlyph } from '../../fonts/glyphs.ts';
import { BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { scratch } from '../core/scratch.ts';
import { glyphKernel } from '../compiled/glyph.ts';
import { allocate, release } from '../core/heap.ts';
import { CLAMP } from '../core/macros.ts';
import { i32, u8 } from '../core/memory.ts';
import { FONT, type FontKind } from './font.ts';
import { END, glyphAt } from './lookup.ts';

interface StoredGlyph extends MonoGlyph {
  /** Where the kernel finds a copy of it, or 0 until it is first drawn. */
  address: number;
}

const HEADER_BYTES = 8;
/** Out of any bitmap's sight, yet safe for the kernel to add to. */
const FAR = 2 ** 29;

function store(glyph: StoredGlyph, call: string): number {
  glyph.address = allocate(HEADER_BYTES + glyph.dat.length, call);
  i32.set([glyph.w, glyph.h], glyph.address >> 2);
  u8.set(glyph.dat, glyph.address + HEADER_BYTES);
  return glyph.address;
}

function copy({ w, h, dat }: MonoGlyph): StoredGlyph {
  return { w, h, dat, address: 0 };
}

const MONO: FontKind<StoredGlyph> = {
  name: 'mono',
  draw(bmp, font, text, standIn, x, y, color, bg, call) {
    const { left, right } = bmp;
    if (left >= right) return right;
    const { length } = text;
    const list = scratch(4 * Math.min(length, bmp.w + 1), call);
    let end = list;
    let start = x;
    for (let index = 0; index < length && x < right; index++) {
      const glyph = glyphAt<StoredGlyph>(font, text, index, standIn);
      if (glyph === END) break;
      x += glyph.w;
      if (x <= left) start = x;
      else if (glyph.w > 0) {
        i32[end >> 2] = glyph.address || store(glyph, call);
        end += 4;
      }
    }
    const kernel = glyphKernel();
    kernel.aim(bmp.address, bmp.pitch, BYTES_PER_PIXEL(bmp.depth), left, bmp.top, right, bmp.bottom);
    kernel.drawGlyphs(list, end, start, CLAMP(-FAR, y, FAR), font.height, color, bg);
    return x;
  },
  copy,
  destroy: (glyph) => release(glyph.address),
};

export function monoFont(height: number, ranges: readonly GlyphRange<MonoGlyph>[]): FONT {
  const copies = ranges.map(({ begin, glyphs }) => ({ begin, glyphs: glyphs.map(copy) }));
  return new FONT(MONO, height, copies);
}
