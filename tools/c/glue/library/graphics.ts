// Where drawing needs something more from C: its own copies freed, and the drawing mode noted.

import type { MonoGlyph } from '../../../../fonts/glyphs.ts';
import type { BITMAP } from '../../../../runtime/bitmap/bitmap.ts';
import { release } from '../../../../runtime/core/heap.ts';
import { brush, solidBrush } from '../../../../runtime/draw/brush.ts';
import * as core from '../../../../index.ts';
import { monoFont } from '../../../../runtime/text/mono-font.ts';
import { DRAWING_MODE } from '../abi.ts';
import { GFX_MODE_LIST } from '../layouts.ts';
import { readWord, writeWord } from '../memory.ts';
import { freeHeader } from '../types/bitmap.ts';
import { freeFont, refreshFont } from '../types/font.ts';
import { rleSprite } from '../types/sprite.ts';

export { getpixel as mode13h_getpixel, putpixel as mode13h_putpixel } from '../../../../index.ts';

function noteDrawingMode(): void {
  writeWord(DRAWING_MODE, Number(brush !== solidBrush));
}

export function drawing_mode(mode: number, pattern: BITMAP | null, xAnchor: number, yAnchor: number): void {
  core.drawing_mode(mode, pattern, xAnchor, yAnchor);
  noteDrawingMode();
}

export function xor_mode(on: number): void {
  core.xor_mode(on);
  noteDrawingMode();
}

export function solid_mode(): void {
  xor_mode(0);
}

export function destroy_bitmap(bmp: BITMAP | null): void {
  core.destroy_bitmap(bmp);
  freeHeader(bmp);
}

export function destroy_rle_sprite(sprite: core.RLE_SPRITE | null): void {
  core.destroy_rle_sprite(sprite);
  rleSprite.free(sprite);
}

export { destroy_rle_sprite as destroy_compiled_sprite };

export function destroy_gfx_mode_list(list: number): void {
  if (!list) return;
  release(readWord(list + GFX_MODE_LIST.at.mode));
  release(list);
}

export function destroy_font(font: core.FONT | null): void {
  core.destroy_font(font);
  if (font) freeFont(font);
}

export function make_trans_font(font: core.FONT): void {
  core.make_trans_font(font);
  refreshFont(font);
}

export function transpose_font(font: core.FONT, offset: number): number {
  const result = core.transpose_font(font, offset);
  if (font) refreshFont(font);
  return result;
}

export function mode13h_char_length(font: core.FONT, code: number): number {
  return core.text_length(font, String.fromCodePoint(code));
}

export function mode13h_render_char(
  font: core.FONT,
  code: number,
  color: number,
  bg: number,
  bmp: BITMAP,
  x: number,
  y: number,
): number {
  core.textout_ex(bmp, font, String.fromCodePoint(code), x, y, color, bg);
  return mode13h_char_length(font, code);
}

export function mode13h_draw_glyph(
  bmp: BITMAP,
  glyph: MonoGlyph,
  x: number,
  y: number,
  color: number,
  bg: number,
): void {
  const font = monoFont(glyph.h, [{ begin: 1, glyphs: [glyph] }]);
  mode13h_render_char(font, 1, color, bg, bmp, x, y);
  core.destroy_font(font);
}
