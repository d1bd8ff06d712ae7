import { deflateSync, crc32 } from 'node:zlib';
import * as fc from 'fast-check';
import { encode } from 'fast-png';
import {
  type BITMAP,
  COLORCONV_NONE,
  PALETTE,
  RGB,
  allegro_error,
  allegro_exit,
  allegro_init,
  bitmap_color_depth,
  create_bitmap,
  create_bitmap_ex,
  default_palette,
  destroy_bitmap,
  getpixel,
  load_bitmap,
  makeacol32,
  makecol24,
  register_bitmap_file_type,
  save_bitmap,
  set_color_conversion,
  set_color_depth,
} from 'mode13h';
import { PNG } from 'pngjs';
import { beforeEach, describe, expect, test } from 'vitest';
import { Writer } from '../../../runtime/files/writer.ts';
import { useDisk } from '../../support/memory-disk.ts';
import { readFixtures } from './fixtures.ts';
import * as samples from './samples.ts';

const fixtures = readFixtures();

beforeEach(() => {
  allegro_exit();
  allegro_init();
  set_color_depth(8);
  set_color_conversion(COLORCONV_NONE);
});

function load(name: string, bytes: Uint8Array, pal: PALETTE | null = null) {
  useDisk({ [name]: bytes });
  return load_bitmap(name, pal)!;
}

const rows = (bmp: BITMAP) => bmp.line.map((row) => [...row]);

test('what is saved loads back the same', async () => {
  const kinds = fc.constantFrom<[string, number]>(
    ['bmp', 8],
    ['bmp', 24],
    ['pcx', 8],
    ['pcx', 24],
    ['tga', 8],
    ['tga', 24],
    ['tga', 32],
    ['png', 8],
    ['png', 24],
    ['png', 32],
  );
  const side = fc.integer({ min: 1, max: 300 });
  const property = fc.property(kinds, side, side, fc.nat(), ([extension, depth], w, h, seed) => {
    useDisk();
    const bmp = create_bitmap_ex(depth, w, h);
    samples.art(w, h, depth / 8, seed).forEach((row, y) => bmp.line[y].set(row));
    bmp.line[0][depth / 8 - 1] = 255;
    const pal = PALETTE();
    expect(save_bitmap(`a.${extension}`, bmp, default_palette)).toBe(0);
    const loaded = load_bitmap(`A.${extension.toUpperCase()}`, pal)!;
    expect([loaded.w, bitmap_color_depth(loaded), Buffer.compare(loaded.dat, bmp.dat)]).toEqual([
      w,
      depth,
      0,
    ]);
    if (depth === 8) expect(pal).toEqual(PALETTE(default_palette));
    [bmp, loaded].forEach(destroy_bitmap);
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test('runs that span many pieces of a large file give the same pixels as none', () => {
  expect(
    Buffer.compare(
      load('a.bmp', samples.bmp(701, 500, 8, true)).dat,
      load('a.bmp', samples.bmp(701, 500, 8)).dat,
    ),
  ).toBe(0);
  expect(
    Buffer.compare(
      load('a.tga', samples.tga(701, 300, 24, true)).dat,
      load('a.tga', samples.tga(701, 300, 24)).dat,
    ),
  ).toBe(0);
});

describe('files that the reference cannot load', () => {
  test('a top-down BMP', () => {
    const flipped = Buffer.from(fixtures['8.bmp']);
    flipped.writeInt32LE(-flipped.readInt32LE(22), 22);
    expect(rows(load('a.bmp', flipped))).toEqual(rows(load('a.bmp', fixtures['8.bmp'])).reverse());
  });

  test.for(['8.bmp', '32-masks.bmp'])('%s with a version 5 header', (name) => {
    const old = fixtures[name];
    const [end, extra] = name === '8.bmp' ? [54, 84] : [66, 72];
    const modern = Buffer.concat([old.subarray(0, end), Buffer.alloc(extra), old.subarray(end)]);
    modern.writeInt32LE(old.readInt32LE(10) + extra, 10);
    modern.writeInt32LE(124, 14);
    const [pal, oldPal] = [PALETTE(), PALETTE()];
    expect([rows(load('a.bmp', modern, pal)), pal]).toEqual([rows(load('a.bmp', old, oldPal)), oldPal]);
  });

  test('a TGA whose runs go on into the next row', () => {
    const file = new Writer()
      .append([0, 0, 11])
      .zeros(9)
      .u16le(3)
      .u16le(2)
      .append([8, 0x20, 0x83, 7, 1, 8, 9]);
    expect(rows(load('a.tga', file.bytes))).toEqual([
      [7, 7, 7],
      [7, 8, 9],
    ]);
  });
});

describe('PNG', () => {
  test('an indexed one keeps its indexes and palette, at any number of bits', () => {
    const pal = PALETTE();
    const palette = [
      [0, 0, 0],
      [255, 0, 0],
      [0, 128, 0],
      [4, 8, 12],
    ];
    const bmp = load(
      'a.png',
      encode({
        width: 5,
        height: 1,
        depth: 2,
        channels: 1,
        palette,
        data: Uint8Array.of(0b11100100, 0b01000000),
      }),
      pal,
    );
    expect([rows(bmp), pal[1], pal[3]]).toEqual([[[3, 2, 1, 0, 1]], RGB(63, 0, 0), RGB(1, 2, 3)]);
  });

  test.for([0, 2, 4, 6] as const)('colour type %i has the colours that pngjs wrote', (colorType) => {
    const png = new PNG({ width: 9, height: 7 });
    const hasAlpha = colorType > 2;
    for (let i = 0; i < 63; i++)
      png.data.set(
        [...(colorType & 2 ? [i, 2 * i, 3 * i] : [4 * i, 4 * i, 4 * i]), hasAlpha ? 200 - i : 255],
        4 * i,
      );
    const file = PNG.sync.write(png, { colorType });
    const { data } = PNG.sync.read(file);
    const bmp = load('a.png', file);
    for (let i = 0; i < 63; i++) {
      const [r, g, b, a] = data.subarray(4 * i);
      expect(getpixel(bmp, i % 9, i / 9)).toBe(colorType === 0 ? r : makeacol32(r, g, b, hasAlpha ? a : 0));
    }
  });

  test('an interlaced one with 16 bits a channel keeps the high bytes', () => {
    const data = Uint16Array.from({ length: 9 * 9 * 3 }, (_, i) => i * 257);
    const bmp = load(
      'a.png',
      encode({ width: 9, height: 9, depth: 16, channels: 3, data }, { interlace: 'Adam7' }),
    );
    expect(getpixel(bmp, 8, 8)).toBe(makecol24(240, 241, 242));
  });

  function crafted(pixels: Uint8Array, ...extra: [string, Uint8Array][]) {
    const file = new Writer().append([0x89]).text('PNG\r\n\x1a\n');
    const header = new Writer().i32be(3).i32be(1).append([8, 2, 0, 0, 0]).bytes;
    for (const [name, body] of [
      ['IHDR', header],
      ...extra,
      ['IDAT', deflateSync(pixels)],
      ['IEND', new Uint8Array()],
    ] as const) {
      const chunk = new Writer().text(name).append(body).bytes;
      file.i32be(body.length).append(chunk).i32be(crc32(chunk));
    }
    return file.bytes;
  }

  test('a transparent colour becomes alpha', () => {
    const bmp = load(
      'a.png',
      crafted(Uint8Array.of(0, 1, 2, 3, 1, 2, 4, 9, 2, 3), ['tRNS', Uint8Array.of(0, 1, 0, 2, 0, 3)]),
    );
    expect([...bmp.line32[0]]).toEqual([0x00010203, 0xff010204, 0xff090203]);
  });

  test.for([
    [9, 'the file is cut short'],
    [30_000_000, 'it has too many pixels'],
  ] as const)('%i bytes for 10 are refused', ([size, cause]) => {
    expect(load('a.png', crafted(new Uint8Array(size)))).toBeNull();
    expect(allegro_error).toBe(`load_png: a.png: ${cause}`);
  });
});

test("a program's own formats add to the stock ones, replace PNG, and last until allegro_exit", () => {
  useDisk(fixtures);
  const own = create_bitmap(1, 1);
  for (const extension of ['GIF', 'png', 'pcx']) register_bitmap_file_type(extension, () => own, null);
  expect(['a.gif', 'a.png', '8.pcx'].map((name) => load_bitmap(name, null) === own)).toEqual([
    true,
    true,
    false,
  ]);
  expect(save_bitmap('a.gif', own, null)).toBe(1);
  allegro_exit();
  allegro_init();
  expect(load_bitmap('a.gif', null)).toBeNull();
  expect(allegro_error).toBe('load_bitmap: a.gif: no loader knows its extension');
});
