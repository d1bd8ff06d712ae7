import * as al from 'mode13h';
import { expect, test } from 'vitest';
import { heapTop } from '../../../runtime/core/heap.ts';

al.allegro_init();

test('a copy of a map is its own', () => {
  const original = al.RGB_MAP();
  original.data[31][2][3] = 9;
  const copy = al.RGB_MAP(original);
  original.data[31][2][3] = 4;
  al.globals.rgb_map = copy;
  expect(al.makecol8(255, 16, 24)).toBe(9);
  al.globals.rgb_map = null;
});

test('making maps without end takes bounded memory, and the oldest keeps its contents', () => {
  const oldest = al.COLOR_MAP();
  const { data } = oldest;
  data[5][0] = 77;
  const churn = () => {
    for (let count = 0; count < 1000; count++) al.COLOR_MAP().data[5][0]++;
  };
  churn();
  const top = heapTop();
  churn();
  expect(heapTop()).toBe(top);
  expect(al.COLOR_MAP().data[5][0]).toBe(0);

  data[5][77] = 33;
  const bmp = al.create_bitmap(1, 1);
  al.globals.color_map = oldest;
  al.drawing_mode(al.DRAW_MODE_TRANS, null, 0, 0);
  const drawn = [1, 2].map(() => (al.putpixel(bmp, 0, 0, 5), al.getpixel(bmp, 0, 0)));
  expect(drawn).toEqual([77, 33]);
});

test('a progress callback may make tables and match colours itself', () => {
  const [quiet, disturbed, other] = [al.COLOR_MAP(), al.COLOR_MAP(), al.COLOR_MAP()];
  al.create_trans_table(quiet, al.default_palette, 90, 90, 90, null);
  al.create_trans_table(disturbed, al.default_palette, 90, 90, 90, (position) => {
    al.bestfit_color(al.desktop_palette, 1, 2, 3);
    if (position === 100) al.create_light_table(other, al.desktop_palette, 0, 0, 0, null);
  });
  expect(Buffer.concat(disturbed.data).equals(Buffer.concat(quiet.data))).toBe(true);
});

test('a missing table, palette or blender is named', () => {
  expect(() => al.create_rgb_table(null!, al.default_palette, null)).toThrow(
    'create_rgb_table: the table is missing',
  );
  expect(() => al.create_light_table(al.COLOR_MAP(), [], 0, 0, 0, null)).toThrow(
    'create_light_table: the palette lacks',
  );
  expect(() => al.create_blender_table(al.COLOR_MAP(), al.default_palette, null)).toThrow(
    'create_blender_table: no blender',
  );
});
