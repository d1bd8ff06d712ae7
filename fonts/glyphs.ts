// What a font is made of.

/** The picture of one character. In a colour font it is a bitmap. */
export interface Glyph {
  readonly w: number;
  readonly h: number;
}

/** A glyph of one bit a pixel. Each row is padded to whole bytes, its leftmost pixel in the top bit. */
export interface MonoGlyph extends Glyph {
  readonly dat: Uint8Array;
}

/** The glyphs of consecutive characters. */
export interface GlyphRange<Picture extends Glyph = Glyph> {
  /** The code of the first character. */
  begin: number;
  readonly glyphs: readonly Picture[];
}
