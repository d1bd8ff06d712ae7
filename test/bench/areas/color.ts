import {
  COLOR_MAP,
  PALETTE,
  RGB,
  RGB_MAP,
  bestfit_color,
  create_blender_table,
  create_color_table,
  create_light_table,
  create_rgb_table,
  create_trans_table,
  generate_optimized_palette,
  getb,
  getg,
  getr,
  globals,
  hsv_to_rgb,
  makecol,
  palette_color,
  set_color_depth,
  set_palette,
  set_trans_blender,
} from '../../../index.ts';
import { u8 } from '../../../runtime/core/memory.ts';
import { renderBitmap } from '../../../runtime/video/frame.ts';
import { keep, noise, picture, spots, watch } from '../support.ts';
import type { Area, Case } from '../types.ts';

const header = `
  static PALETTE pal;
  static COLOR_MAP table;
  static RGB_MAP cube;
  static void random_palette(void) {
    for (int i = 0; i < 256; i++) pal[i].r = noise() & 63, pal[i].g = noise() & 63, pal[i].b = noise() & 63;
    set_palette(pal);
  }
  static void lighten(const PALETTE pal, int x, int y, RGB *rgb) {
    rgb->r = MAX(pal[x].r, pal[y].r), rgb->g = MAX(pal[x].g, pal[y].g), rgb->b = MAX(pal[x].b, pal[y].b);
  }`;

function randomPalette(): PALETTE {
  const pal = PALETTE().map(() => RGB(noise() & 63, noise() & 63, noise() & 63));
  set_palette(pal);
  return pal;
}

function lighten(pal: readonly RGB[], x: number, y: number, rgb: RGB): void {
  rgb.r = Math.max(pal[x].r, pal[y].r);
  rgb.g = Math.max(pal[x].g, pal[y].g);
  rgb.b = Math.max(pal[x].b, pal[y].b);
}

function useRgbMap(pal: PALETTE): void {
  globals.rgb_map = RGB_MAP();
  create_rgb_table(globals.rgb_map, pal, null);
}

/** The palette changes at each turn, so that no remembered match helps. */
function tableCases(name: string, c: string, create: (table: COLOR_MAP, pal: PALETTE) => void): Case[] {
  return [false, true].map((hasMap) => ({
    family: 'colour tables',
    name: hasMap ? `${name}, with rgb_map` : name,
    setUp: `random_palette(); watch(&table, sizeof table); set_trans_blender(0, 0, 0, 90);
      ${hasMap ? 'create_rgb_table(rgb_map = &cube, pal, NULL);' : ''}`,
    body: `pal[i & 255].g ^= 1; ${name}(&table, pal, ${c});`,
    ts() {
      const [pal, table] = [randomPalette(), COLOR_MAP()];
      watch(u8.subarray(table.address, table.address + 65_536));
      set_trans_blender(0, 0, 0, 90);
      if (hasMap) useRgbMap(pal);
      return (i) => {
        pal[i & 255].g ^= 1;
        create(table, pal);
      };
    },
  }));
}

function makecolCase(depth: number, hasMap: boolean): Case {
  return {
    family: 'colours',
    name: `makecol and getr, getg, getb, ${depth}-bit${hasMap ? ', with rgb_map' : ''}`,
    setUp: `set_color_depth(${depth}); random_palette(); int *at = spots(0, 255);
      ${hasMap ? 'create_rgb_table(rgb_map = &cube, pal, NULL);' : ''}`,
    body: 'int c = makecol(at[i & 255], at[(i >> 4) & 255], at[(i >> 8) & 255]); keep(getr(c) + getg(c) + getb(c));',
    ts() {
      set_color_depth(depth);
      const [pal, at] = [randomPalette(), spots(0, 255)];
      if (hasMap) useRgbMap(pal);
      return (i) => {
        const c = makecol(at[i & 255], at[(i >> 4) & 255], at[(i >> 8) & 255]);
        keep(getr(c) + getg(c) + getb(c));
      };
    },
  };
}

const SIZES = [
  [320, 200],
  [640, 480],
];

const cases: Case[] = [
  ...SIZES.map(([w, h]): Case => ({
    family: 'colours',
    name: `palette blitter ${w}x${h}`,
    note: "against Allegro's 8-to-32-bit blit",
    setUp: `random_palette(); BITMAP *from = picture(8, ${w}, ${h}), *to = create_bitmap_ex(32, ${w}, ${h});`,
    body: `blit(from, to, 0, 0, 0, 0, ${w}, ${h}); keep(getg32(((int *)to->line[0])[i % ${w * h}]));`,
    ts() {
      randomPalette();
      const from = picture(8, w, h);
      return (i) => keep(renderBitmap(from).rgba[(i % (w * h)) * 4 + 1]);
    },
  })),
  makecolCase(8, false),
  makecolCase(8, true),
  makecolCase(16, false),
  makecolCase(32, false),
  {
    family: 'colours',
    name: 'bestfit_color',
    setUp: 'random_palette(); int *at = spots(0, 63);',
    body: 'keep(bestfit_color(pal, at[i & 255], at[(i >> 4) & 255], at[(i >> 8) & 255]));',
    ts() {
      const [pal, at] = [randomPalette(), spots(0, 63)];
      return (i) => keep(bestfit_color(pal, at[i & 255], at[(i >> 4) & 255], at[(i >> 8) & 255]));
    },
  },
  {
    family: 'colours',
    name: 'hsv_to_rgb',
    setUp: 'int *at = spots(0, 359), r, g, b;',
    body: 'hsv_to_rgb(at[i & 255], 0.75, (i & 63) / 64.0, &r, &g, &b); keep(r + 3 * g + 5 * b);',
    ts() {
      const [at, r, g, b] = [spots(0, 359), { value: 0 }, { value: 0 }, { value: 0 }];
      return (i) => {
        hsv_to_rgb(at[i & 255], 0.75, (i & 63) / 64, r, g, b);
        keep(r.value + 3 * g.value + 5 * b.value);
      };
    },
  },
  {
    family: 'colours',
    name: 'set_palette, 32-bit',
    setUp: 'set_color_depth(32); random_palette();',
    body: 'pal[i & 255].g ^= 1; set_palette(pal); keep(palette_color[i & 255]);',
    ts() {
      set_color_depth(32);
      const pal = randomPalette();
      return (i) => {
        pal[i & 255].g ^= 1;
        set_palette(pal);
        keep(palette_color[i & 255]);
      };
    },
  },
  ...tableCases('create_trans_table', '128, 128, 128, NULL', (table, pal) =>
    create_trans_table(table, pal, 128, 128, 128, null),
  ),
  ...tableCases('create_light_table', '0, 0, 0, NULL', (table, pal) =>
    create_light_table(table, pal, 0, 0, 0, null),
  ),
  ...tableCases('create_color_table', 'lighten, NULL', (table, pal) =>
    create_color_table(table, pal, lighten, null),
  ),
  ...tableCases('create_blender_table', 'NULL', (table, pal) => create_blender_table(table, pal, null)),
  {
    family: 'colour tables',
    name: 'create_rgb_table',
    setUp: 'random_palette(); watch(&cube, sizeof cube);',
    body: 'pal[i & 255].g ^= 2; create_rgb_table(&cube, pal, NULL);',
    ts() {
      const [pal, cube] = [randomPalette(), RGB_MAP()];
      watch(u8.subarray(cube.address, cube.address + 32_768));
      return (i) => {
        pal[i & 255].g ^= 2;
        create_rgb_table(cube, pal, null);
      };
    },
  },
  ...[[32, 32], ...SIZES].map(([w, h]): Case => ({
    family: 'colour tables',
    name: `generate_optimized_palette ${w}x${h}`,
    setUp: `BITMAP *bmp = picture(32, ${w}, ${h});`,
    body: 'keep(generate_optimized_palette(bmp, pal, NULL)); keep(pal[255 - i % 256].g);',
    ts() {
      const [bmp, pal] = [picture(32, w, h), PALETTE()];
      return (i) => {
        keep(generate_optimized_palette(bmp, pal, null));
        keep(pal[255 - (i % 256)].g);
      };
    },
  })),
];

export default { header, cases } satisfies Area;
