// Fonts and palettes as pictures, which `load_font` and `load_bitmap` read back.

import type { Glyph, MonoGlyph } from '../../fonts/glyphs.ts';
import { BITMAP } from '../../runtime/bitmap/bitmap.ts';
import { clearedBitmap, destroy_bitmap } from '../../runtime/bitmap/create.ts';
import { untimedBlit } from '../../runtime/blit/blit.ts';
import { makecol_depth } from '../../runtime/color/pixel.ts';
import { type ConstPalette, PALETTE, RGB } from '../../runtime/color/rgb.ts';
import { errorVariables } from '../../runtime/core/errors.ts';
import { clear_to_color, rectfill } from '../../runtime/draw/rectangles.ts';
import { SPACE } from '../../runtime/formats/fonts/glyphs.ts';
import { encodePng } from '../../runtime/formats/images/png.ts';
import type { FONT } from '../../runtime/text/font.ts';

const BORDER = 255;
const MIN_COLUMNS = 16;

function picture(
  depth: number,
  w: number,
  h: number,
  palette: ConstPalette,
  draw: (bmp: BITMAP) => void,
): Uint8Array {
  const bmp = clearedBitmap(depth, w, h, 'dat');
  if (!bmp) throw new Error(errorVariables.allegro_error);
  draw(bmp);
  const png = encodePng(bmp, palette);
  destroy_bitmap(bmp);
  return png;
}

/** A pixel for each colour. */
export function swatchPng(palette: ConstPalette): Uint8Array {
  return picture(8, 16, 16, palette, ({ dat }) => dat.set(dat.map((_, index) => index)));
}

function drawMonoGlyph(sheet: BITMAP, { w, h, dat }: MonoGlyph, left: number, top: number): void {
  const pitch = (w + 7) >> 3;
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++)
      sheet.dat[(top + y) * sheet.pitch + left + x] = (dat[y * pitch + (x >> 3)] >> (~x & 7)) & 1;
  }
}

function sheetPng(glyphs: readonly Glyph[], palette: ConstPalette): Uint8Array {
  const cell = (side: 'w' | 'h'): number =>
    glyphs.reduce((most, glyph) => Math.max(most, glyph[side]), 1) + 1;
  const [cellW, cellH] = [cell('w'), cell('h')];
  const columns = Math.max(MIN_COLUMNS, Math.ceil(Math.sqrt(glyphs.length)));
  const depth = glyphs[0] instanceof BITMAP ? glyphs[0].depth : 8;
  return picture(
    depth,
    columns * cellW + 1,
    Math.ceil(glyphs.length / columns) * cellH + 1,
    palette,
    (sheet) => {
      clear_to_color(sheet, depth === 8 ? BORDER : makecol_depth(depth, 255, 255, 0));
      for (const [index, glyph] of glyphs.entries()) {
        const [x, y] = [(index % columns) * cellW + 1, Math.floor(index / columns) * cellH + 1];
        // A glyph of no size still needs a box, or all that follow it would move down one character.
        rectfill(sheet, x, y, x, y, 0);
        if (glyph instanceof BITMAP) untimedBlit(glyph, sheet, 0, 0, x, y, glyph.w, glyph.h);
        else drawMonoGlyph(sheet, glyph as MonoGlyph, x, y);
      }
    },
  );
}

/** One picture or, unless the font is one range from the space, one for each range and a script. */
export function fontFiles(
  { kind, ranges }: FONT,
  ownPalette: ConstPalette,
  stem: string,
): Record<string, Uint8Array> {
  const palette =
    kind.name === 'mono' ? PALETTE([RGB(), RGB(63, 63, 63)]).with(BORDER, RGB(0, 0, 42)) : ownPalette;
  const filled = ranges.filter(({ glyphs }) => glyphs.length > 0);
  if (filled.length === 1 && filled[0].begin === SPACE)
    return { '.png': sheetPng(filled[0].glyphs, palette) };
  const files: Record<string, Uint8Array> = {};
  let script = '';
  for (const [index, { begin, glyphs }] of filled.entries()) {
    // A script cannot name character 0, which no text holds anyway.
    const skipped = begin === 0 && glyphs.length > 1 ? 1 : 0;
    files[`.${index + 1}.png`] = sheetPng(glyphs.slice(skipped), palette);
    script += `${stem}.${index + 1}.png 0x${(begin + skipped).toString(16)}\n`;
  }
  return { ...files, '.txt': new TextEncoder().encode(script) };
}
