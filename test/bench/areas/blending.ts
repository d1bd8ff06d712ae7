import * as al from '../../../index.ts';
import { ALL_SIZES, type Drawing, FULL, SMALL, drawingCases, header } from '../drawing.ts';
import type { Area } from '../types.ts';

const trans: Drawing = {
  name: 'draw_trans_sprite',
  c: 'draw_trans_sprite(to, from, x, y);',
  ts: (to, from) => (x, y) => al.draw_trans_sprite(to, from, x, y),
};

function withBlender(name: string, setUp: string, set: () => void): Drawing {
  return {
    name: `${name} blender`,
    depths: [16, 32],
    setUp,
    c: trans.c,
    ts(to, from) {
      set();
      return trans.ts(to, from);
    },
  };
}

const average: al.BLENDER_FUNC = (x, y) => ((x & 0xf7de) >> 1) + ((y & 0xf7de) >> 1);
const AVERAGE = `static unsigned long average(unsigned long x, unsigned long y, unsigned long n) {
  return ((x & 0xf7de) >> 1) + ((y & 0xf7de) >> 1);
}`;

const sprites = drawingCases('translucent and lit sprites', [
  { ...trans, sizes: ALL_SIZES },
  { ...trans, depths: [24] },
  {
    name: 'draw_lit_sprite',
    sizes: ALL_SIZES,
    c: 'draw_lit_sprite(to, from, x, y, i & 255);',
    ts: (to, from) => (x, y, i) => al.draw_lit_sprite(to, from, x, y, i & 255),
  },
  {
    name: 'draw_sprite_ex, translucent and flipped,',
    c: 'draw_sprite_ex(to, from, x, y, DRAW_SPRITE_TRANS, DRAW_SPRITE_H_FLIP);',
    ts: (to, from) => (x, y) =>
      al.draw_sprite_ex(to, from, x, y, al.DRAW_SPRITE_TRANS, al.DRAW_SPRITE_H_FLIP),
  },
  {
    // A 64-bit Allegro overruns the sprite at 32 bits.
    name: 'draw_gouraud_sprite',
    depths: [8, 16, 24],
    c: 'draw_gouraud_sprite(to, from, x, y, 10, 240, i & 255, 90);',
    ts: (to, from) => (x, y, i) => al.draw_gouraud_sprite(to, from, x, y, 10, 240, i & 255, 90),
  },
  {
    name: 'draw_trans_rle_sprite',
    setUp: 'RLE_SPRITE *rle = get_rle_sprite(from);',
    c: 'draw_trans_rle_sprite(to, rle, x, y);',
    ts(to, from) {
      const rle = al.get_rle_sprite(from);
      return (x, y) => al.draw_trans_rle_sprite(to, rle, x, y);
    },
  },
]);

const blenders = drawingCases('blenders', [
  {
    ...withBlender('alpha', 'set_alpha_blender();', al.set_alpha_blender),
    fromDepth: 32,
    sizes: [SMALL, FULL],
  },
  ...Object.entries({
    add: al.set_add_blender,
    multiply: al.set_multiply_blender,
    screen: al.set_screen_blender,
    dodge: al.set_dodge_blender,
    dissolve: al.set_dissolve_blender,
    hue: al.set_hue_blender,
  }).map(([name, set]) => withBlender(name, `set_${name}_blender(0, 0, 0, 160);`, () => set(0, 0, 0, 160))),
  withBlender("a program's own", 'set_blender_mode(average, average, average, 0, 0, 0, 0);', () =>
    al.set_blender_mode(average, average, average, 0, 0, 0, 0),
  ),
]);

export default { header: `${header}\n${AVERAGE}`, cases: [...sprites, ...blenders] } satisfies Area;
