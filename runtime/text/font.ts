// The shape of a font. `monoFont` and `colorFont` make one.

import type { Glyph, GlyphRange } from '../../fonts/glyphs.ts';
import type { BITMAP } from '../bitmap/bitmap.ts';

/** @internal What differs between monochrome, colour and translucent fonts. */
export interface FontKind<Picture extends Glyph = Glyph> {
  readonly name: 'mono' | 'color' | 'trans';
  /**
   * Draws each glyph centred in the font's height. The numbers are whole, and all has been checked. It
   * returns the x after the text, or one from which nothing more would show.
   */
  draw(
    bmp: BITMAP,
    font: FONT,
    text: string,
    standIn: number,
    x: number,
    y: number,
    color: number,
    bg: number,
    call: string,
  ): number;
  copy(glyph: Picture, call: string): Picture;
  destroy(glyph: Picture): void;
}

/** A set of glyphs to draw text with. */
export class FONT {
  /** The height of a line, in pixels. */
  height: number;
  /** @internal */
  kind: FontKind;
  /** @internal Where ranges overlap, the first wins. */
  readonly ranges: readonly GlyphRange[];
  /** @internal The glyphs that have been looked up so far, by character. */
  readonly known: Glyph[] = [];
  /** @internal */
  isDestroyed = false;

  /** @internal */
  constructor(kind: FontKind, height: number, ranges: readonly GlyphRange[]) {
    this.height = height;
    this.kind = kind;
    this.ranges = ranges;
  }
}

/** Throws in the name of `call` unless `font` is a font that has not been destroyed. */
export function checkFont(font: FONT, call: string): void {
  if (font?.isDestroyed !== false) throw badFont(font, call);
}

function badFont(font: unknown, call: string): Error {
  if (font instanceof FONT) return new Error(`${call}: the font was destroyed`);
  return new Error(`${call}: the font is ${font ? 'not a FONT' : 'null; check that it loaded'}`);
}
