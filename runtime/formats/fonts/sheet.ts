// Fonts drawn on a bitmap: from the space onwards, each glyph in a box of a border colour.

import type { MonoGlyph } from '../../../fonts/glyphs.ts';
import { hasAlpha } from '../../bitmap/alpha.ts';
import { type BITMAP, checkBitmap } from '../../bitmap/bitmap.ts';
import { MAX_PIXELS, allocateBitmap, destroy_bitmap } from '../../bitmap/create.ts';
import { untimedBlit } from '../../blit/blit.ts';
import {
  COLORCONV_KEEP_TRANS,
  COLORCONV_MOST,
  get_color_conversion,
  set_color_conversion,
} from '../../color/conversion.ts';
import { makecol_depth } from '../../color/pixel.ts';
import type { PALETTE } from '../../color/rgb.ts';
import { i32, u16, u8 } from '../../core/memory.ts';
import { attempt, demand, withinLimit } from '../../files/failure.ts';
import { colorFont } from '../../text/color-font.ts';
import type { FONT } from '../../text/font.ts';
import { monoFont } from '../../text/mono-font.ts';
import { load_bitmap } from '../images/by-extension.ts';
import { MAX_GLYPHS, SPACE } from './glyphs.ts';

interface Box {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

type Pixels = Uint8Array | Int32Array;

/** A bitmap's pixel values, whatever its depth, row after row. */
function pixelsOf({ address, pitch, w, h, depth }: BITMAP): Pixels {
  if (depth === 8 && pitch === w) return u8.subarray(address, address + w * h);
  const pixels = new Int32Array(w * h);
  for (let y = 0, row = address; y < h; y++, row += pitch) {
    if (depth === 8) pixels.set(u8.subarray(row, row + w), y * w);
    else if (depth === 32) pixels.set(i32.subarray(row / 4, row / 4 + w), y * w);
    else if (depth !== 24) pixels.set(u16.subarray(row / 2, row / 2 + w), y * w);
    else
      for (let x = 0, at = row; x < w; x++, at += 3)
        pixels[y * w + x] = u8[at] | (u8[at + 1] << 8) | (u8[at + 2] << 16);
  }
  return pixels;
}

/** A glyph starts at each pixel that has the border above it, to its left and in between. */
function findBoxes(pixels: Pixels, width: number, height: number, border: number): Box[] {
  const boxes: Box[] = [];
  let area = 0;
  const isBelowBorder = (at: number): boolean => pixels[at] !== border && pixels[at - width] === border;
  const isBesideBorder = (at: number): boolean => pixels[at] !== border && pixels[at - 1] === border;
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      const at = y * width + x;
      if (pixels[at - width - 1] !== border || !isBesideBorder(at) || !isBelowBorder(at)) continue;
      let w = 1;
      let h = 1;
      while (x + w < width && isBelowBorder(at + w)) w++;
      while (y + h < height && isBesideBorder(at + h * width)) h++;
      withinLimit(boxes.push({ x, y, w, h }), MAX_GLYPHS, 'glyphs');
      withinLimit((area += w * h), MAX_PIXELS, 'pixels of glyphs');
      x += w - 1;
    }
  }
  return boxes;
}

/** Whether there is at most one value besides 0 and 255. As in Allegro, a negative one is soon forgotten. */
function isOneColor(pixels: Pixels): boolean {
  let ink = 0;
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at];
    if (pixel === 0 || pixel === 255) continue;
    if (ink > 0 && pixel !== ink) return false;
    ink = pixel;
  }
  return true;
}

function monoGlyph(pixels: Pixels, width: number, { x, y, w, h }: Box): MonoGlyph {
  const pitch = (w + 7) >> 3;
  const dat = new Uint8Array(pitch * h);
  for (let row = 0; row < h; row++) {
    const at = (y + row) * width + x;
    for (let i = 0; i < w; i++) dat[row * pitch + (i >> 3)] |= Number(pixels[at + i] !== 0) << (~i & 7);
  }
  return { w, h, dat };
}

function colorGlyph(sheet: BITMAP, { x, y, w, h }: Box): BITMAP {
  const glyph = allocateBitmap(sheet.depth, w, h, 'grab_font_from_bitmap')!;
  untimedBlit(sheet, glyph, x, y, 0, 0, w, h);
  return glyph;
}

function grabFont(sheet: BITMAP): FONT {
  const { w, h, depth } = sheet;
  const pixels = pixelsOf(sheet);
  const border = hasAlpha(sheet) ? pixels[0] : depth === 8 ? 255 : makecol_depth(depth, 255, 255, 0);
  const boxes = findBoxes(pixels, w, h, border);
  demand(boxes.length > 0, `it has no glyphs in boxes of ${depth === 8 ? 'colour 255' : 'yellow'}`);
  return isOneColor(pixels)
    ? monoFont(boxes[0].h, [{ begin: SPACE, glyphs: boxes.map((box) => monoGlyph(pixels, w, box)) }])
    : colorFont(boxes[0].h, [{ begin: SPACE, glyphs: boxes.map((box) => colorGlyph(sheet, box)) }]);
}

/**
 * Makes a font of the glyphs on a bitmap, from the space onwards. Their border is colour 255, or yellow in
 * truecolor, or with alpha whatever the top left pixel is. Gives `null` if there are none.
 */
export function grab_font_from_bitmap(bmp: BITMAP): FONT | null {
  checkBitmap(bmp, 'grab_font_from_bitmap');
  return attempt('grab_font_from_bitmap', 'the bitmap', () => grabFont(bmp));
}

/** `grab_font_from_bitmap` for an image file, whose palette goes in `pal`. An 8-bit one stays so. */
export function load_bitmap_font(filename: string, pal: PALETTE | null, _param?: unknown): FONT | null {
  const conversion = get_color_conversion();
  let sheet: BITMAP | null = null;
  try {
    set_color_conversion(COLORCONV_MOST | COLORCONV_KEEP_TRANS);
    sheet = load_bitmap(filename, pal);
    return sheet && attempt('load_bitmap_font', filename, () => grabFont(sheet!));
  } finally {
    set_color_conversion(conversion);
    destroy_bitmap(sheet);
  }
}
