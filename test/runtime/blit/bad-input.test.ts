import * as fc from 'fast-check';
import {
  type BITMAP,
  COLOR_MAP,
  allegro_init,
  blit,
  clear_to_color,
  create_bitmap_ex,
  create_sub_bitmap,
  destroy_bitmap,
  destroy_rle_sprite,
  draw_character_ex,
  draw_rle_sprite,
  draw_trans_sprite,
  get_rle_sprite,
  globals,
  rotate_sprite_trans,
  set_blender_mode,
  set_clip_state,
  set_trans_blender,
  stretch_blit,
} from 'mode13h';
import { beforeEach, describe, expect, test } from 'vitest';
import { COLOR_DEPTHS } from '../../../runtime/bitmap/depth.ts';
import { heapTop } from '../../../runtime/core/heap.ts';
import { DRAWINGS, painted, pixelsOf } from './drawings.ts';

const SIDE = 21;

beforeEach(() => {
  allegro_init();
  const map = COLOR_MAP();
  map.data.forEach((row, x) => row.forEach((_, y) => (row[y] = x + 3 * y + 1)));
  globals.color_map = map;
  set_trans_blender(10, 20, 30, 128);
});

const number = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: -10, max: SIDE + 10 }) },
  { weight: 2, arbitrary: fc.integer({ min: -0x4_0000, max: 0x4_0000 }) },
  fc.integer(),
  fc.double(),
  fc.constantFrom(NaN, Infinity, -Infinity, 2 ** 31 - 1, 2 ** 31 - 9, -(2 ** 31), 2 ** 31, 2 ** 30, 2 ** 16),
);

/** A sub-bitmap of one colour, in the middle of a bitmap whose other bytes are all `around`. */
function framed(depth: number, color: number, around: number): BITMAP {
  const whole = create_bitmap_ex(depth, 3 * SIDE, 3 * SIDE);
  whole.dat.fill(around);
  const middle = create_sub_bitmap(whole, SIDE, SIDE, SIDE, SIDE);
  clear_to_color(middle, color);
  return middle;
}

test('all the drawing calls are tried', () => {
  expect(DRAWINGS).toHaveLength(43);
});

describe.each(DRAWINGS)('%s', (name, draw) => {
  const isCharacter = name.includes('character');

  // Many of these would take minutes if hidden pixels took time, so the test's time limit guards that too.
  test('neither writes nor reads past its bitmaps, for any numbers', async () => {
    const numbers = fc.array(number, { minLength: 8, maxLength: 8 });
    const property = fc.property(
      fc.constantFrom(...COLOR_DEPTHS),
      fc.boolean(),
      numbers,
      (depth, isClipped, numbers) => {
        const [first, second] = [0x00, 0xee].map((around) => {
          const [to, from] = [framed(depth, 7, around), framed(isCharacter ? 8 : depth, 0x55, around)];
          set_clip_state(to, isClipped);
          draw(to, from, numbers);
          const drawn = to.line.map((row) => row.toHex());
          for (const row of to.line) row.fill(around);
          expect(to.root.dat.every((byte) => byte === around)).toBe(true);
          [to.root, from.root].forEach(destroy_bitmap);
          return drawn;
        });
        expect(first).toEqual(second);
      },
    );
    await fc.assert(property, { seed: 13, numRuns: 150 });
  });

  test('names itself when a bitmap is destroyed or missing', () => {
    const [live, gone] = [create_bitmap_ex(8, 4, 4), create_bitmap_ex(8, 4, 4)];
    destroy_bitmap(gone);
    const zeros = Array<number>(8).fill(0);
    expect(() => draw(gone, live, zeros)).toThrow(`${name}: the destination bitmap was destroyed`);
    expect(() => draw(null!, live, zeros)).toThrow(`${name}: the destination bitmap is null`);
    if (/rle|compiled/.test(name)) return;
    expect(() => draw(live, gone, zeros)).toThrow(`${name}: the source bitmap was destroyed`);
    expect(() => draw(live, null!, zeros)).toThrow(`${name}: the source bitmap is null`);
  });

  const convertsDepths = name === 'blit' || /^(rotate|pivot)(?!.*(trans|lit)$)/.test(name);
  if (!convertsDepths) {
    test('names itself when the depths do not match', () => {
      const [to, from] = [create_bitmap_ex(32, 4, 4), create_bitmap_ex(16, 4, 4)];
      expect(() => draw(to, from, Array<number>(8).fill(1))).toThrow(new RegExp(`^${name}: .* depth of 16`));
    });
  }
});

test('a stretch leaves out what would come from outside its source', () => {
  const from = painted(8, 2, 1, (x) => 1 + x);
  const to = painted(8, 8, 3, () => 9);
  stretch_blit(from, to, -1, -1, 4, 3, 0, 0, 8, 3);
  expect(pixelsOf(to).map((row) => row.join(''))).toEqual(['99999999', '99112299', '99999999']);
});

test('a stretch to nearly 2^31 pixels shows the right ones', () => {
  const from = painted(8, 2, 1, (x) => 1 + x);
  const to = create_bitmap_ex(8, 4, 1);
  stretch_blit(from, to, 0, 0, 2, 1, 2 - (2 ** 30 - 1), 0, 2 ** 31 - 2, 1);
  expect(pixelsOf(to)).toEqual([[1, 1, 2, 2]]);
});

test('an RLE sprite that is destroyed, or is a bitmap, is refused', () => {
  const bmp = create_bitmap_ex(8, 4, 4);
  const rle = get_rle_sprite(bmp);
  destroy_rle_sprite(rle);
  expect(() => draw_rle_sprite(bmp, rle, 0, 0)).toThrow('draw_rle_sprite: the sprite was destroyed');
  expect(() => destroy_rle_sprite(rle)).toThrow('destroy_rle_sprite: the sprite was destroyed');
  expect(() => draw_rle_sprite(bmp, bmp as never, 0, 0)).toThrow('make one with get_rle_sprite');
});

test('blending says what it lacks', () => {
  const [indexed, hicolor] = [create_bitmap_ex(8, 4, 4), create_bitmap_ex(16, 4, 4)];
  globals.color_map = null;
  expect(() => draw_trans_sprite(indexed, indexed, 0, 0)).toThrow('draw_trans_sprite: color_map is null');
  set_blender_mode(null, null, (x) => x, 0, 0, 0, 0);
  expect(() => draw_trans_sprite(hicolor, hicolor, 0, 0)).toThrow('no function for this blend onto a 16-bit');
});

test('drawing and making sprites over and over does not grow the memory', () => {
  const [to, from] = [create_bitmap_ex(16, 16, 16), painted(16, 10, 10, (x, y) => x * y)];
  const indexed = create_bitmap_ex(8, 16, 16);
  const frame = (turn: number) => {
    rotate_sprite_trans(to, from, 3, 3, turn << 16);
    blit(to, indexed, 0, 0, 0, 0, 16, 16);
    draw_character_ex(to, indexed, 0, 0, turn, -1);
    destroy_rle_sprite(get_rle_sprite(to));
  };
  for (let turn = 0; turn < 256; turn++) frame(turn);
  const top = heapTop();
  for (let turn = 0; turn < 1000; turn++) frame(turn);
  expect(heapTop()).toBe(top);
});
