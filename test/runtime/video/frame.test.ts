import * as fc from 'fast-check';
import * as al from 'mode13h';
import { expect, test } from 'vitest';
import { renderBitmap, renderFrame } from '../../../runtime/video/frame.ts';

al.allegro_init();

test('there is no frame in text mode', () => {
  expect(renderFrame()).toBeNull();
});

test('a part of a bitmap, of any width and depth, renders as getr, getg and getb read it', async () => {
  al.set_palette(al.default_palette);
  const bytes = fc.uint8Array({ minLength: 480, maxLength: 480 });
  const property = fc.property(
    fc.constantFrom(8, 15, 16, 24, 32),
    fc.integer({ min: 1, max: 39 }),
    bytes,
    (depth, w, noise) => {
      const whole = al.create_bitmap_ex(depth, 40, 3);
      whole.dat.set(noise.subarray(0, whole.dat.length));
      const part = al.create_sub_bitmap(whole, 1, 0, w, 3);
      const expected = Array.from({ length: w * 3 }, (_, at) => {
        const color = al.getpixel(part, at % w, at / w);
        return [al.getr_depth(depth, color), al.getg_depth(depth, color), al.getb_depth(depth, color), 255];
      });
      expect([...renderBitmap(part).rgba]).toEqual(expected.flat());
      al.destroy_bitmap(whole);
    },
  );
  await fc.assert(property, { seed: 13 });
});
