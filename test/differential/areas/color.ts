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
  get_color_depth,
  globals,
  palette_color,
  set_screen_blender,
} from '../../../index.ts';
import { u8 } from '../../../runtime/core/memory.ts';
import {
  anyInt,
  bitmap,
  byte,
  bytes,
  color,
  computed,
  constant,
  flag,
  float,
  int,
  oneOf,
  out,
  sceneDepth,
} from '../arguments.ts';
import { type Area, type Argument, call, snippet } from '../calls.ts';
import { report, reportBytes } from '../support.ts';

/** A random palette, whose levels are masked so that some have many equal entries. */
function palette(mask: number): Argument<PALETTE> {
  const { pick, declare, make } = bytes(768, mask);
  return {
    pick,
    declare: `${declare.replaceAll(/\$(?!_)/g, '$$_levels')} PALETTE $;
      for (int i = 0; i < 256; i++) $[i] = (RGB){$_levels[3 * i], $_levels[3 * i + 1], $_levels[3 * i + 2]};`,
    make(numbers) {
      const levels = make(numbers);
      return PALETTE().map((_, index) => RGB(...levels.subarray(3 * index, 3 * index + 3)));
    },
    after: {
      c: 'report_palette($);',
      ts: (pal) => reportBytes(Uint8Array.from(pal.flatMap(({ r, g, b }) => [r, g, b]))),
    },
  };
}

const header = `
  static COLOR_MAP table;
  static RGB_MAP cube;
  static void progress(int position) { report(position); }
  static void average(const PALETTE pal, int x, int y, RGB *rgb) {
    *rgb = (RGB){(pal[x].r + pal[y].r) / 2, pal[x].g, pal[y].b};
  }
  static void report_palette(PALETTE pal) {
    unsigned char levels[768];
    for (int i = 0; i < 256; i++) memcpy(levels + 3 * i, pal + i, 3);
    report_bytes(levels, 768);
  }`;

const [table, cube] = [COLOR_MAP(), RGB_MAP()];
const [level, index] = [int(0, 63), int(0, 255)];
const wildLevel = int(-70, 140);
const anyDepth = oneOf(8, 15, 16, 24, 32);
const progress = constant('progress', () => report);
const reportTable = () => reportBytes(u8.subarray(table.address, table.address + 65_536));

function average(pal: readonly RGB[], x: number, y: number, rgb: RGB) {
  Object.assign(rgb, { r: (pal[x].r + pal[y].r) / 2, g: pal[x].g, b: pal[y].b });
}

function useRgbMap(pal: Argument<PALETTE>) {
  return snippet(
    'create_rgb_table',
    { pal, isPink: flag, isUsed: flag, progress },
    `if (isPink) pal[0] = (RGB){63, 0, 63};
     create_rgb_table(&cube, pal, progress); report_bytes(&cube, sizeof cube); rgb_map = isUsed ? &cube : NULL;`,
    ({ pal, isPink, isUsed, progress }) => {
      if (isPink) pal[0] = RGB(63, 0, 63);
      create_rgb_table(cube, pal, progress);
      reportBytes(u8.subarray(cube.address, cube.address + 32_768));
      globals.rgb_map = isUsed ? cube : null;
    },
  );
}

/** Tables are slow, so they are only made now and then. */
function tables(pal: Argument<PALETTE>) {
  const isMade = computed((scene) => Number(scene.chance(0.1)));
  const made = (c: string) => `if (isMade) { ${c}; report_bytes(&table, sizeof table); }`;
  return [
    ...Object.entries({ create_trans_table, create_light_table }).map(([name, create]) => {
      const amount = create === create_trans_table ? byte : level;
      const parameters = { isMade, pal, r: amount, g: amount, b: amount, progress };
      return snippet(name, parameters, made(`${name}(&table, pal, r, g, b, progress)`), (a) => {
        if (!a.isMade) return;
        create(table, a.pal, a.r, a.g, a.b, a.progress);
        reportTable();
      });
    }),
    snippet(
      'create_color_table',
      { isMade, pal, progress },
      made('create_color_table(&table, pal, average, progress)'),
      (a) => {
        if (!a.isMade) return;
        create_color_table(table, a.pal, average, a.progress);
        reportTable();
      },
    ),
    snippet(
      'create_blender_table',
      { isMade, pal, amount: byte, progress },
      made('set_screen_blender(0, 0, 0, amount); create_blender_table(&table, pal, progress)'),
      (a) => {
        if (!a.isMade) return;
        set_screen_blender(0, 0, 0, a.amount);
        create_blender_table(table, a.pal, a.progress);
        reportTable();
      },
    ),
  ];
}

function optimize(pal: Argument<PALETTE>, picture: ReturnType<typeof bitmap>) {
  return snippet(
    'generate_optimized_palette',
    { picture, pal, flags: bytes(256), share: oneOf(-1, 0, 10, 128, 240, 250, 256) },
    `signed char reserved[256];
     for (int i = 0; i < 256; i++) reserved[i] = flags[i] >= share ? 0 : flags[i] % 8 < share % 7 ? 1 : -1;
     report(generate_optimized_palette(picture, pal, share < 0 ? NULL : reserved));`,
    ({ picture, pal, flags, share }) => {
      const reserved = [...flags].map((roll) => (roll >= share ? 0 : roll % 8 < share % 7 ? 1 : -1));
      report(generate_optimized_palette(picture, pal, share < 0 ? null : reserved));
    },
  );
}

const [varied, coarse, dark] = [palette(63), palette(0x31), palette(7)];
const READERS = ['getr', 'getg', 'getb', 'geta'] as const;

export default {
  header,
  start: [
    call('set_color_depth', sceneDepth),
    call('set_palette', varied),
    call('select_palette', varied),
    snippet('no rgb_map', {}, 'rgb_map = NULL;', () => (globals.rgb_map = null)),
  ],
  state: [
    useRgbMap(varied),
    useRgbMap(coarse),
    call('set_palette', coarse),
    call('select_palette', dark),
    call('unselect_palette'),
  ],
  calls: [
    ...(['makecol', 'makecol8', 'makecol15', 'makecol16', 'makecol24', 'makecol32'] as const).map((name) =>
      call(name, byte, byte, byte),
    ),
    call('makeacol', byte, byte, byte, byte),
    call('makeacol32', byte, byte, byte, byte),
    call('makecol_depth', anyDepth, byte, byte, byte),
    call('makeacol_depth', anyDepth, byte, byte, byte, byte),
    call('makecol15_dither', byte, byte, byte, anyInt, anyInt),
    call('makecol16_dither', byte, byte, byte, anyInt, anyInt),
    ...READERS.flatMap((name) => [
      call(name, color),
      call(`${name}_depth`, oneOf(15, 16, 24, 32), anyInt),
      call(`${name}32`, anyInt),
    ]),
    ...(['getr', 'getg', 'getb'] as const).flatMap((name) => [
      call(`${name}8`, index),
      call(`${name}15`, anyInt),
      call(`${name}16`, anyInt),
      call(`${name}24`, anyInt),
    ]),
    call('hsv_to_rgb', float(-800, 800), float(0, 1), float(0, 1), out(), out(), out()),
    call('hsv_to_rgb', int(-360, 720), oneOf(0, 1), float(0, 1), out(), out(), out()),
    call('rgb_to_hsv', byte, byte, byte, out('float'), out('float'), out('float')),
    call('set_palette_range', varied, index, index, flag),
    call('get_palette_range', varied, index, index),
    call('get_palette', varied),
    call('generate_332_palette', varied),
    call('fade_interpolate', varied, varied, varied, int(0, 64), index, index),
    snippet(
      'palette_color',
      { index },
      'if (get_color_depth() > 8) report(palette_color[index]);',
      ({ index }) => {
        if (get_color_depth() > 8) report(palette_color[index]);
      },
    ),
    ...[varied, coarse, palette(255)].map((pal) => call('bestfit_color', pal, level, level, level)),
    call('bestfit_color', varied, wildLevel, wildLevel, wildLevel),
    snippet(
      'bestfit_color of pink',
      { pal: varied, at: oneOf(0, 9) },
      'pal[at] = (RGB){63, 0, 63}; report(bestfit_color(pal, 63, 0, 63));',
      ({ pal, at }) => {
        pal[at] = RGB(63, 0, 63);
        report(bestfit_color(pal, 63, 0, 63));
      },
    ),
    ...tables(varied),
    ...tables(coarse),
    optimize(palette(255), bitmap({ depth: 'any' })),
    optimize(dark, bitmap({ depth: [15, 16], sides: [16, 40], colors: 3000 })),
  ],
} satisfies Area;
