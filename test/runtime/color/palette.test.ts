import * as al from 'mode13h';
import { expect, test } from 'vitest';

al.allegro_init();

test('structs are copied deeply, and the stock palettes are frozen', () => {
  const pal = al.PALETTE(al.default_palette);
  al.set_palette(pal);
  pal[1].b = 9;
  expect([al.default_palette[1].b, al.getb8(1)]).toEqual([42, 170]);
  expect(() => al.get_palette(al.black_palette as al.PALETTE)).toThrow(TypeError);
  expect(al.RGB({ g: 5.9 })).toEqual({ r: 0, g: 5, b: 0 });
});

test('levels are truncated when the library reads them', () => {
  const color = al.RGB();
  al.set_color(3.5, { r: 10.9, g: 256 + 7, b: NaN });
  al.get_color(3, color);
  expect(color).toEqual({ r: 10, g: 7, b: 0 });
});

test('an index outside the palette is named', () => {
  expect(() => al.set_color(256, al.RGB())).toThrow('set_color: 256 is not a palette index');
  expect(() => al.get_palette_range(al.PALETTE(), -1, 5)).toThrow(
    'get_palette_range: -1 is not a palette index',
  );
  expect(() => al.fade_in(null!, 4)).toThrow('fade_in: the palette lacks the entries 0 to 255');
});

test('a remembered match never outlives its palette', () => {
  al.set_palette(al.black_palette);
  expect(al.makecol8(0, 255, 0)).toBe(1);
  // Enough changes for the count of them to wrap around twice.
  for (let change = 0; change < 600; change++) {
    const index = 2 + (change % 250);
    al.set_color(index, al.RGB(0, 63, 0));
    if (change % 255 === 254) expect(al.makecol8(0, 255, 0)).toBe(index);
    else al.makecol8(9, 9, 9);
    al.set_color(index, al.RGB());
  }
});

test.for([0, -3, NaN])('a fade at speed %d ends, where C would hang', (speed) => {
  al.install_timer();
  al.set_palette(al.default_palette);
  al.fade_out(speed);
  expect(al.getr8(15)).toBe(0);
});
