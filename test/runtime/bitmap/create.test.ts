import * as al from 'mode13h';
import { expect, test } from 'vitest';
import { heapTop } from '../../../runtime/core/heap.ts';

al.allegro_init();

test('line, line32 and dat are the same bytes, in a sub-bitmap too', () => {
  const parent = al.create_bitmap_ex(32, 10, 10);
  const sub = al.create_sub_bitmap(parent, 2, 3, 100, 2);
  sub.line32[1][4] = 0x112233;
  expect([sub.w, sub.h, sub.pitch]).toEqual([8, 2, 40]);
  expect([al.getpixel(parent, 6, 4), parent.line[4][24], sub.dat[sub.pitch + 17]]).toEqual([
    0x112233, 0x33, 0x22,
  ]);
});

test('a destroyed bitmap is an error that names the call, and takes its sub-bitmaps along', () => {
  const parent = al.create_bitmap(10, 10);
  const sub = al.create_sub_bitmap(parent, 1, 1, 2, 2);
  al.destroy_bitmap(parent);
  expect(() => al.putpixel(sub, 0, 0, 1)).toThrow('putpixel: the bitmap was destroyed');
  expect(() => parent.line).toThrow('was destroyed');
  expect(() => al.destroy_bitmap(parent)).toThrow('destroy_bitmap: the bitmap was destroyed');
  expect(() => al.destroy_bitmap(sub)).not.toThrow();
});

test.for([
  [65_536, 1],
  [8193, 8192],
  [-1, 5],
  [2 ** 32 + 5, 5],
])('%i x %i is refused', ([w, h]) => {
  expect(al.create_bitmap(w, h)).toBeNull();
  expect(al.allegro_error).toMatch(/^create_bitmap: .* past the limit/);
});

test('an hour of creating and destroying bitmaps uses no more memory than its first minute', () => {
  const ring: al.BITMAP[] = [];
  const tops = Array.from({ length: 60 }, () => {
    let top = 0;
    for (let frame = 0; frame < 60 * 70; frame++) {
      const slot = al.rand() % 50;
      al.destroy_bitmap(ring[slot] ?? null);
      ring[slot] = al.create_bitmap(1 + (al.rand() % 200), 1 + (al.rand() % 200));
      top = Math.max(top, heapTop());
    }
    return top;
  });
  expect(tops.at(-1)).toBeLessThan(tops[0] * 1.1);
});

test('running out of memory names the bitmaps that were never destroyed', () => {
  expect(() => {
    for (;;) al.create_bitmap_ex(32, 4000, 4000);
  }).toThrow(/out of memory: .* never passed to destroy_bitmap \(8 of 4000x4000x32/);
});
