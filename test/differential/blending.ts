// The state that blits and sprites depend on, for the areas that test them.

import {
  COLOR_MAP,
  PALETTE,
  RGB,
  RGB_MAP,
  globals,
  select_palette,
  set_blender_mode,
  set_blender_mode_ex,
} from '../../index.ts';
import { byte, bytes, computed, flag, int } from './arguments.ts';
import { call, snippet } from './calls.ts';

const colorMap = COLOR_MAP();
const rgbMap = RGB_MAP();

/** A level of light or opacity, now and then out of range. */
export const amount = computed((scene) =>
  scene.chance(0.1) ? scene.between(-300, 600) : byte.pick(scene)[0],
);

export const randomPalette = snippet(
  'select_palette',
  { levels: bytes(768, 63) },
  `PALETTE pal;
   for (int i = 0; i < 256; i++) pal[i] = (RGB){levels[3 * i], levels[3 * i + 1], levels[3 * i + 2]};
   select_palette(pal);`,
  ({ levels }) => select_palette(PALETTE().map((_, i) => RGB(...levels.subarray(3 * i, 3 * i + 3)))),
);

export const randomColorMap = snippet(
  'color_map',
  { table: bytes(65_536) },
  'color_map = (COLOR_MAP *)table;',
  ({ table }) => {
    colorMap.data.forEach((row, index) => row.set(table.subarray(256 * index, 256 * (index + 1))));
    globals.color_map = colorMap;
  },
);

export const randomRgbMap = snippet(
  'rgb_map',
  { table: bytes(32_768), isSet: flag },
  'rgb_map = isSet ? (RGB_MAP *)table : NULL;',
  ({ table, isSet }) => {
    rgbMap.data.flat().forEach((row, index) => row.set(table.subarray(32 * index, 32 * (index + 1))));
    globals.rgb_map = isSet ? rgbMap : null;
  },
);

/** A blender that shows each argument, its own number, and the order of its calls. */
let turn = 0;
const own = (number: number) => (x: number, y: number, n: number) => x * 3 + y * 7 + n * 5 + number + ++turn;

export const header = `static int turn;
#define OWN(number) static unsigned long own##number(unsigned long x, unsigned long y, unsigned long n) { \\
  return x * 3 + y * 7 + n * 5 + number + ++turn; }
OWN(0) OWN(1) OWN(2) OWN(3) OWN(4) OWN(5) OWN(6)`;

const ownBlenders = snippet(
  'set_blender_mode',
  { r: byte, g: byte, b: byte, a: amount, isExtended: int(0, 1) },
  `turn = 0;
   if (isExtended) set_blender_mode_ex(own0, own1, own2, own3, own4, own5, own6, r, g, b, a);
   else set_blender_mode(own0, own1, own2, r, g, b, a);`,
  ({ r, g, b, a, isExtended }) => {
    turn = 0;
    if (isExtended) set_blender_mode_ex(own(0), own(1), own(2), own(3), own(4), own(5), own(6), r, g, b, a);
    else set_blender_mode(own(0), own(1), own(2), r, g, b, a);
  },
);

export const transBlender = call('set_trans_blender', byte, byte, byte, amount);

/** Those that work in whole numbers, and so have a result for any amount. */
export const integerBlenders = [
  transBlender,
  transBlender,
  call('set_alpha_blender'),
  call('set_write_alpha_blender'),
  ownBlenders,
  ...(['add', 'burn', 'difference', 'dissolve', 'dodge', 'invert', 'multiply', 'screen'] as const).map(
    (name) => call(`set_${name}_blender`, byte, byte, byte, amount),
  ),
];

export const hsvBlenders = (['color', 'hue', 'luminance', 'saturation'] as const).map((name) =>
  call(`set_${name}_blender`, byte, byte, byte, byte),
);
