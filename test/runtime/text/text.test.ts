// What C cannot express. The golden programs and the differential test cover the rest.

import {
  allegro_init,
  create_bitmap_ex,
  destroy_font,
  extract_font_range,
  font,
  make_trans_font,
  merge_fonts,
  sprintf,
  text_height,
  text_length,
  textout_ex,
  textprintf_ex,
} from 'mode13h';
import { beforeAll, expect, test } from 'vitest';
import { heapTop } from '../../../runtime/core/heap.ts';
import { colorFont } from '../../../runtime/text/color-font.ts';
import { LEFT, paintAligned } from '../../../runtime/text/paint.ts';

beforeAll(() => void allegro_init());

test('sprintf converts its arguments as C would have', () => {
  expect(sprintf('%d %d %d %d %ld %ld', -2.9, true, NaN, 2 ** 32 + 5, 2 ** 40 + 0.5, NaN)).toBe(
    '-2 1 0 5 1099511627776 0',
  );
  expect(sprintf('%c%c %s %llu %f', 'yes', 0x20ac, 12, 2n ** 64n - 1n, NaN)).toBe(
    'y€ 12 18446744073709551615 nan',
  );
});

test('%n counts characters', () => {
  const count = { value: 0 };
  expect(sprintf('é😀%n!', count)).toBe('é😀!');
  expect(count.value).toBe(2);
});

test('a text ends at a NUL, as in C', () => {
  expect(text_length(font, 'ab\0cd')).toBe(16);
});

test('a bad format or text says what is wrong', () => {
  const bmp = create_bitmap_ex(8, 8, 8);
  expect(() => sprintf('%d %s', 1)).toThrow('sprintf: argument 2 of "%d %s" is missing');
  expect(() => sprintf('%*d', 2e9, 1)).toThrow('past the limit of 65535');
  expect(() => textprintf_ex(bmp, font, 0, 0, 1, 0, '%s', null)).toThrow(
    'textprintf_ex: argument 1 of "%s" is null',
  );
  expect(() => textout_ex(bmp, font, null!, 0, 0, 1, 0)).toThrow(
    'textout_ex: the text is null, not a string',
  );
});

test('a bad font says what is wrong', () => {
  const copy = extract_font_range(font, -1, -1)!;
  expect(() => make_trans_font(copy)).toThrow('make_trans_font: the font is monochrome');
  destroy_font(copy);
  expect(() => text_length(copy, '')).toThrow('text_length: the font was destroyed');
  expect(() => destroy_font(copy)).toThrow('destroy_font: the font was destroyed');
  expect(() => text_height(null!)).toThrow('text_height: the font is null; check that it loaded');
});

test('making, using and destroying fonts does not grow the memory', () => {
  const bmp = create_bitmap_ex(16, 80, 8);
  const cycle = () => {
    const mono = extract_font_range(font, 'a', 'z')!;
    const color = colorFont(8, [{ begin: 0x41, glyphs: [create_bitmap_ex(32, 8, 8)] }]);
    const fonts = [mono, color, merge_fonts(mono, color)];
    for (const face of fonts) textout_ex(bmp, face, 'Abc', 0, 0, 1, 0);
    fonts.forEach(destroy_font);
    return heapTop();
  };
  const first = cycle();
  expect(Math.max(...Array.from({ length: 50 }, cycle))).toBe(first);
});

test('painting a text says where it ended, or where it stopped showing', () => {
  const bmp = create_bitmap_ex(8, 40, 8);
  const color = colorFont(8, [{ begin: 0x41, glyphs: [create_bitmap_ex(8, 8, 8)] }]);
  for (const face of [font, color]) {
    expect(paintAligned('test', LEFT, bmp, face, 'AAA', -3, 99, 1, 0)).toBe(21);
    expect(paintAligned('test', LEFT, bmp, face, 'A'.repeat(99), 0, 0, 1, 0)).toBeGreaterThanOrEqual(40);
  }
});
