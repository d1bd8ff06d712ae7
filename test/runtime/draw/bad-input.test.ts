import * as fc from 'fast-check';
import {
  COLOR_MAP,
  DRAW_MODE_COPY_PATTERN,
  _getpixel16,
  _putpixel,
  allegro_init,
  clear_to_color,
  create_bitmap_ex,
  create_sub_bitmap,
  destroy_bitmap,
  do_line,
  drawing_mode,
  getpixel,
  globals,
  polygon,
  set_clip_rect,
  set_clip_state,
  set_trans_blender,
  solid_mode,
  spline,
} from 'mode13h';
import { beforeEach, expect, test } from 'vitest';
import { COLOR_DEPTHS } from '../../../runtime/bitmap/depth.ts';
import { SHAPES, litPixels } from './shapes.ts';

const SIDE = 24;
const SOME_NUMBERS = [1, 1, 5, 5, 2, 7, 7, 2];

beforeEach(() => {
  allegro_init();
  solid_mode();
});

const coordinate = fc.oneof(
  { weight: 3, arbitrary: fc.integer({ min: -10, max: SIDE + 10 }) },
  fc.integer(),
  fc.integer({ min: -40_000, max: 40_000 }),
  fc.double(),
  fc.constantFrom(NaN, Infinity, -Infinity, 2 ** 31 - 1, 2 ** 31 - 9, -(2 ** 31), 2 ** 31, 2 ** 30),
);
const coordinates = fc.array(coordinate, { minLength: 8, maxLength: 8 });

// Drawn pixel by pixel, many of these would take seconds each, so the test's time limit guards that too.
test.each(Object.entries(SHAPES))('%s never leaves its bitmap', (_, draw) => {
  const map = COLOR_MAP();
  for (const row of map.data) row.fill(1);
  globals.color_map = map;
  set_trans_blender(0, 0, 0, 128);

  const mode = fc.integer({ min: 0, max: 5 });
  const property = fc.property(
    fc.constantFrom(...COLOR_DEPTHS),
    mode,
    fc.boolean(),
    coordinates,
    (depth, mode, isClipped, numbers) => {
      const whole = create_bitmap_ex(depth, 3 * SIDE, 3 * SIDE);
      const middle = create_sub_bitmap(whole, SIDE, SIDE, SIDE, SIDE);
      const pattern = create_bitmap_ex(depth, 4, 4);
      clear_to_color(pattern, 1);
      set_clip_state(middle, isClipped);
      drawing_mode(mode, pattern, numbers[7], numbers[6]);

      draw(middle, numbers, -2);
      set_clip_rect(middle, 0, 0, SIDE, SIDE);
      clear_to_color(middle, 0);
      const isUntouched = whole.dat.every((byte) => byte === 0);
      [whole, pattern].forEach(destroy_bitmap);
      return isUntouched;
    },
  );
  return fc.assert(property, { seed: 13, numRuns: 1000 });
});

test.each(Object.entries(SHAPES))('%s truncates its coordinates toward zero', (_, draw) => {
  const [exact, fractional] = [create_bitmap_ex(8, 9, 9), create_bitmap_ex(8, 9, 9)];
  draw(exact, [0, ...SOME_NUMBERS.slice(1)], 1);
  draw(fractional, [-0.9, ...SOME_NUMBERS.slice(1).map((n) => n + 0.9)], 1.9);
  expect(litPixels(fractional)).toEqual(litPixels(exact));
});

test.each(Object.entries(SHAPES))('%s names itself when its bitmap is destroyed or null', (name, draw) => {
  const bmp = create_bitmap_ex(8, 8, 8);
  destroy_bitmap(bmp);
  expect(() => draw(bmp, SOME_NUMBERS, 1)).toThrow(`${name}: the bitmap was destroyed`);
  expect(() => draw(null!, SOME_NUMBERS, 1)).toThrow(`${name}: the bitmap is null`);
});

test.each(['putpixel', 'rectfill', 'circle'])('%s refuses a pattern that it cannot use', (name) => {
  const draw = () => SHAPES[name](create_bitmap_ex(16, 8, 8), SOME_NUMBERS, 1);
  const pattern = create_bitmap_ex(8, 4, 4);
  drawing_mode(DRAW_MODE_COPY_PATTERN, pattern, 0, 0);
  expect(draw).toThrow(`${name}: the pattern is 8-bit and the bitmap 16-bit`);
  destroy_bitmap(pattern);
  expect(draw).toThrow(`${name}: the pattern was destroyed`);
  drawing_mode(DRAW_MODE_COPY_PATTERN, null, 0, 0);
  expect(draw).toThrow(`${name}: the pattern is null`);
});

test('other misuse says what is wrong', () => {
  const bmp = create_bitmap_ex(8, 8, 8);
  expect(() => drawing_mode(6, null, 0, 0)).toThrow('drawing_mode: 6 is not one of');
  expect(() => polygon(bmp, 5, SOME_NUMBERS, 1)).toThrow(
    'polygon: 5 points take 10 numbers, but there are 8',
  );
  expect(() => spline(bmp, [1, 2], 1)).toThrow('spline: 4 points take 8 numbers');
  expect(() => do_line(bmp, 0, 0, 1, 1, 0, null!)).toThrow('do_line: the callback is not a function');
  expect(() => _getpixel16(bmp, 0, 0)).toThrow('_getpixel16: the bitmap is 8-bit, not 16-bit');
});

test('the raw pixel functions ignore the clip rectangle, but stay in the bitmap', () => {
  const bmp = create_bitmap_ex(8, 4, 4);
  set_clip_rect(bmp, 1, 1, 2, 2);
  for (const x of [-1, 0, 4]) _putpixel(bmp, x, 1, 9);
  expect(litPixels(bmp)).toEqual(['0,1']);
  expect([getpixel(bmp, -0.5, 1), getpixel(bmp, -1, 1), getpixel(bmp, 0, 2 ** 31)]).toEqual([9, -1, -1]);
});
