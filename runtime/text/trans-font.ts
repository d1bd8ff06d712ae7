// Colour fonts that are blended with what is under them.

import { draw_trans_sprite } from '../blend/sprite.ts';
import { fillBetween } from '../draw/rectangles.ts';
import { bitmapFontKind, glyphTop } from './color-font.ts';
import { checkFont, type FONT } from './font.ts';

const TRANSLUCENT = /* @__PURE__ */ bitmapFontKind('trans', (bmp, glyph, height, x, y, _color, bg, call) => {
  if (bg >= 0) fillBetween(bmp, x, y, x + glyph.w - 1, y + height - 1, bg, call);
  if (glyph.w > 0) draw_trans_sprite(bmp, glyph, x, y + glyphTop(glyph, height));
});

/** Makes a colour font draw its glyphs as `draw_trans_sprite` does, whatever colour it is given. */
export function make_trans_font(font: FONT): void {
  checkFont(font, 'make_trans_font');
  if (font.kind.name === 'mono')
    throw new Error('make_trans_font: the font is monochrome; pass a colour font');
  font.kind = TRANSLUCENT;
}
