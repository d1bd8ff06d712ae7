import * as al from '../../../index.ts';
import { ALL_SIZES, type Drawing, FULL, SMALL, drawingCases, header } from '../drawing.ts';
import type { Area } from '../types.ts';

const MEMORY_SPEED = 'native is at memory speed';

const blit: Drawing = {
  name: 'blit',
  c: 'blit(from, to, 0, 0, x, y, w, h);',
  ts: (to, from) => (x, y) => al.blit(from, to, 0, 0, x, y, from.w, from.h),
};

function conversion(fromDepth: number, depths: number[], how = '', flags = 0, hasRgbMap = false): Drawing {
  return {
    name: `blit from ${fromDepth}-bit${how}`,
    sizes: how ? [SMALL] : [SMALL, FULL],
    depths,
    fromDepth,
    setUp: `select_palette(default_palette); set_color_conversion(${flags});
      static RGB_MAP map; if (${+hasRgbMap}) create_rgb_table(rgb_map = &map, default_palette, NULL);`,
    c: blit.c,
    ts(to, from) {
      al.select_palette(al.default_palette);
      al.set_color_conversion(flags);
      if (hasRgbMap) al.create_rgb_table((al.globals.rgb_map = al.RGB_MAP()), al.default_palette, null);
      return blit.ts(to, from);
    },
  };
}

const copies = drawingCases('blits', [
  { ...blit, sizes: ALL_SIZES, fullScreenNote: MEMORY_SPEED },
  {
    name: 'blit onto itself',
    sizes: [FULL],
    fullScreenNote: MEMORY_SPEED,
    c: 'blit(to, to, 0, 0, 1, 1, w, h);',
    ts: (to) => () => al.blit(to, to, 0, 0, 1, 1, to.w, to.h),
  },
  {
    name: 'blit of a moving 300x200 part of',
    sizes: [FULL],
    fullScreenNote: MEMORY_SPEED,
    c: 'blit(from, to, i & 255, i & 127, 8, 8, 300, 200);',
    ts: (to, from) => (_x, _y, i) => al.blit(from, to, i & 255, i & 127, 8, 8, 300, 200),
  },
  {
    name: 'masked_blit',
    sizes: ALL_SIZES,
    c: 'masked_blit(from, to, 0, 0, x, y, w, h);',
    ts: (to, from) => (x, y) => al.masked_blit(from, to, 0, 0, x, y, from.w, from.h),
  },
]);

const conversions = drawingCases('depth conversion', [
  conversion(8, [16, 32]),
  conversion(16, [32]),
  conversion(24, [32]),
  conversion(32, [16]),
  conversion(32, [16], ', dithered', al.COLORCONV_DITHER),
  conversion(32, [8], ' by the palette'),
  conversion(32, [8], ' by rgb_map', 0, true),
  conversion(32, [8], ' by rgb_map, dithered', al.COLORCONV_DITHER, true),
]);

const sprites = drawingCases('sprites', [
  {
    name: 'draw_sprite',
    sizes: ALL_SIZES,
    c: 'draw_sprite(to, from, x, y);',
    ts: (to, from) => (x, y) => al.draw_sprite(to, from, x, y),
  },
  {
    name: 'draw_sprite',
    depths: [24],
    c: 'draw_sprite(to, from, x, y);',
    ts: (to, from) => (x, y) => al.draw_sprite(to, from, x, y),
  },
  {
    name: 'draw_sprite_vh_flip',
    c: 'draw_sprite_vh_flip(to, from, x, y);',
    ts: (to, from) => (x, y) => al.draw_sprite_vh_flip(to, from, x, y),
  },
  {
    name: 'draw_sprite from 8-bit',
    depths: [16, 32],
    fromDepth: 8,
    setUp: 'select_palette(default_palette);',
    c: 'draw_sprite(to, from, x, y);',
    ts(to, from) {
      al.select_palette(al.default_palette);
      return (x, y) => al.draw_sprite(to, from, x, y);
    },
  },
  {
    name: 'draw_character_ex',
    fromDepth: 8,
    c: 'draw_character_ex(to, from, x, y, i, -1);',
    ts: (to, from) => (x, y, i) => al.draw_character_ex(to, from, x, y, i, -1),
  },
  {
    name: 'draw_rle_sprite',
    sizes: ALL_SIZES,
    setUp: 'RLE_SPRITE *rle = get_rle_sprite(from);',
    c: 'draw_rle_sprite(to, rle, x, y);',
    ts(to, from) {
      const rle = al.get_rle_sprite(from);
      return (x, y) => al.draw_rle_sprite(to, rle, x, y);
    },
  },
  {
    name: 'get_rle_sprite, drawn once',
    c: 'RLE_SPRITE *rle = get_rle_sprite(from); draw_rle_sprite(to, rle, x, y); destroy_rle_sprite(rle);',
    ts: (to, from) => (x, y) => {
      const rle = al.get_rle_sprite(from);
      al.draw_rle_sprite(to, rle, x, y);
      al.destroy_rle_sprite(rle);
    },
  },
]);

export default { header, cases: [...copies, ...conversions, ...sprites] } satisfies Area;
