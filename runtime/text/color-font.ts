// Fonts whose glyphs are bitmaps.

import type { GlyphRange } from '../../fonts/glyphs.ts';
import type { BITMAP } from '../bitmap/bitmap.ts';
import { allocateBitmap, destroy_bitmap } from '../bitmap/create.ts';
import { untimedBlit } from '../blit/blit.ts';
import { draw_character_ex } from '../blit/character.ts';
import { draw_sprite } from '../blit/sprite.ts';
import {
  COLORCONV_KEEP_TRANS,
  COLORCONV_MOST,
  get_color_conversion,
  set_color_conversion,
} from '../color/conversion.ts';
import { fillBetween } from '../draw/rectangles.ts';
import { FONT, type FontKind } from './font.ts';
import { END, SECOND_HALF, glyphAt, widthOf } from './lookup.ts';

/** Draws one glyph, on a line that starts at `y` and is `height` high. One of no width has no picture. */
type GlyphPainter = (
  bmp: BITMAP,
  glyph: BITMAP,
  height: number,
  x: number,
  y: number,
  color: number,
  bg: number,
  call: string,
) => void;

/** How far down a line a glyph starts. */
export function glyphTop(glyph: BITMAP, lineHeight: number): number {
  return ((lineHeight - glyph.h) / 2) | 0;
}

function copyAtDepth(glyph: BITMAP, depth: number, call: string): BITMAP {
  const copy = allocateBitmap(depth, glyph.w, glyph.h, call)!;
  const conversion = get_color_conversion();
  set_color_conversion(COLORCONV_MOST | COLORCONV_KEEP_TRANS);
  untimedBlit(glyph, copy, 0, 0, 0, 0, glyph.w, glyph.h);
  set_color_conversion(conversion);
  return copy;
}

/** A kind of font that has `paint` draw each glyph. */
export function bitmapFontKind(name: FontKind['name'], paint: GlyphPainter): FontKind<BITMAP> {
  return {
    name,
    draw(bmp, font, text, standIn, x, y, color, bg, call) {
      // As in Allegro, this background is drawn in the drawing mode, and is two wide for an empty text.
      const isFilledFirst = color < 0 && bg >= 0;
      if (isFilledFirst)
        fillBetween(bmp, x, y, x + widthOf(font, text, standIn) - 1, y + font.height - 1, bg, call);
      for (let index = 0, { length } = text; index < length && x <= bmp.right; index++) {
        const glyph = glyphAt<BITMAP>(font, text, index, standIn);
        if (glyph === END) break;
        if (glyph !== SECOND_HALF) paint(bmp, glyph, font.height, x, y, color, isFilledFirst ? -1 : bg, call);
        x += glyph.w;
      }
      return x;
    },
    copy: (glyph, call) => copyAtDepth(glyph, glyph.depth, call),
    destroy: destroy_bitmap,
  };
}

const COLOR = /* @__PURE__ */ bitmapFontKind('color', (bmp, glyph, height, x, y, color, bg, call) => {
  if (glyph.w === 0) return;
  const top = y + glyphTop(glyph, height);
  if (glyph.depth === 8 && color >= 0) return draw_character_ex(bmp, glyph, x, top, color, bg);
  if (glyph.depth === 8 || glyph.depth === bmp.depth) return draw_sprite(bmp, glyph, x, top);
  const converted = copyAtDepth(glyph, bmp.depth, call);
  draw_sprite(bmp, converted, x, top);
  destroy_bitmap(converted);
});

/** A font that takes over these bitmaps, and destroys them with itself. */
export function colorFont(height: number, ranges: readonly GlyphRange<BITMAP>[]): FONT {
  return new FONT(COLOR, height, ranges);
}
