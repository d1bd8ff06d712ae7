// Makes up a dialog, menu or standard dialog, as the arguments of player.c and player.ts. It keeps clear of
// what crashes or hangs the real library.

import type { Area } from '../../../gui/geometry.ts';
import {
  D_CLOSE,
  D_DIRTY,
  D_DISABLED,
  D_DONTWANTMOUSE,
  D_EXIT,
  D_HIDDEN,
  D_REDRAW,
  D_REDRAWME,
  D_REDRAW_ALL,
  D_SELECTED,
  D_USED_CHAR,
  D_WANTFOCUS,
  MSG_WANTMOUSE,
} from '../../../gui/constants.ts';
import { KEY_A, KEY_DOWN, KEY_F1, KEY_F2 } from '../../../runtime/input/keys.ts';
import type { Dice } from './dice.ts';

type Word = string | number;

export interface Scene {
  readonly words: Word[];
  /** Where it is worth pointing. */
  readonly targets: Area[];
  /** Whether every message is reported, with its millisecond. If not, the dialog is free to sleep. */
  readonly isTimed: boolean;
  readonly call: string;
}

/** The files that the file selector finds. */
export const FILES = [
  ...'a.pcx B.PCX b2.bmp b10.bmp b010.bmp b.bmp b-1.bmp .hidden.pcx README'.split(' '),
  ...'art/a1.pcx art/deep/z.pcx Art2/c.bmp .git/a a.b/c'.split(' '),
  ...Array.from({ length: 24 }, (_, i) => `art/f${i * 7}/x y.txt`),
];

/** In the order in which the players know them. */
const PROCS = [
  'clear',
  'box',
  'shadow',
  'bitmap',
  'text',
  'ctext',
  'rtext',
  'button',
  'check',
  'radio',
  'icon',
  'keyboard',
  'edit',
  'list',
  'textList',
  'textbox',
  'slider',
  'menu',
  'yield',
  'probe',
] as const;
type Proc = (typeof PROCS)[number];

const LABELS = [
  'OK',
  '&Apply',
  'Sa&ve',
  '&Big && small',
  'a&ñ€',
  'End&',
  '&a&c',
  '',
  'A rather long &caption',
];
const PROSE = [
  'a',
  'the',
  'quick',
  'señor',
  '€5',
  ' ',
  ' ',
  ' ',
  ' ',
  '\n',
  '\r\n',
  '\t',
  'incomprehensibilities',
  '&',
];
const MENU_TEXTS = ['&Art', '&Big', '  &Cut\tCtrl+X', 'Sa&ve\t\tas', 'a&&b', '\tN&ew', 'plain\t'];
const NOTHING = ['null'];

function flags(dice: Dice): number {
  const odds = [
    [D_EXIT, 4],
    [D_SELECTED, 4],
    [D_DISABLED, 9],
    [D_HIDDEN, 14],
    [D_DIRTY, 20],
  ];
  return odds.reduce((all, [flag, throws]) => all | (flag * dice.oneIn(throws)), 0);
}

function menu(dice: Dice, depth: number, isBar = false): Word[] {
  const item = (_: unknown, i: number): Word[] => [
    i > 0 && !isBar && dice.oneIn(6) ? '' : dice.pick(...MENU_TEXTS),
    dice.int(0, 3),
    D_SELECTED * dice.oneIn(5) + D_DISABLED * dice.oneIn(7),
    dice.pick(0, 0, D_REDRAW, D_CLOSE, -1),
    ...(depth > 0 && dice.int(0, 9) < (isBar ? 8 : 4) ? menu(dice, depth - 1) : [0]),
  ];
  const items = Array.from({ length: dice.int(1, isBar ? 3 : 6) }, item);
  return [items.length, ...items.flat()];
}

type Fields = Partial<Area & { d1: number; d2: number; dp: Word[]; dp2: Word[]; dp3: Word[] }>;

function fieldsFor(proc: Proc, dice: Dice): Fields {
  const maybe = (words: Word[]): Word[] => (dice.oneIn(2) ? words : NOTHING);
  const picture = (): Word[] => ['picture', dice.int(0, 3)];
  const prose = (most: number): Word[] => ['text', dice.several(0, most, () => dice.pick(...PROSE)).join('')];
  const dp = ['text', dice.pick(...LABELS)];
  switch (proc) {
    case 'text':
    case 'ctext':
    case 'rtext':
      return { dp, dp2: maybe(['font', dice.int(0, 2)]) };
    case 'button':
    case 'check':
    case 'radio':
      return { dp, d1: dice.int(0, 1), d2: dice.int(0, 2) };
    case 'bitmap':
    case 'icon':
      return {
        dp: picture(),
        dp2: maybe(picture()),
        dp3: maybe(picture()),
        d1: dice.int(-1, 4),
        d2: dice.int(0, 4),
      };
    case 'keyboard':
      return { dp: ['shortcut'], d1: dice.pick(0, KEY_F1, KEY_A), d2: dice.pick(0, KEY_F2, KEY_DOWN) };
    case 'edit':
      return { dp: prose(8), d1: dice.pick(3, 12, 200) };
    case 'list':
    case 'textList':
      return {
        dp: ['list', dice.pick(0, 1, 2, 3, 3, 4, 4)],
        dp2: maybe(['selection']),
        d1: dice.int(-1, 20),
        d2: dice.int(0, 20),
        w: dice.int(20, 130),
        h: dice.int(16, 110),
      };
    case 'textbox':
      return {
        dp: dice.oneIn(9) ? NOTHING : prose(120),
        d2: dice.int(0, 4),
        w: dice.int(90, 170),
        h: dice.int(12, 100),
      };
    case 'slider': {
      const d1 = dice.pick(1, 7, 40, 255, 9000);
      const size = dice.oneIn(2) ? { w: dice.int(5, 24), h: dice.int(40, 120) } : { w: dice.int(40, 150) };
      return {
        ...size,
        d1,
        d2: dice.int(0, d1),
        dp: maybe(picture()),
        dp2: maybe(['slide']),
        dp3: ['number', dice.pick(0, 0, D_REDRAW, D_REDRAWME)],
      };
    }
    case 'menu':
      return {
        dp: ['menu', ...menu(dice, 3, true)],
        x: dice.pick(0, 100),
        y: dice.pick(0, 0, 150),
        h: dice.pick(0, 22),
      };
    case 'probe':
      return {
        d1: dice.int(4, MSG_WANTMOUSE),
        d2: dice.pick(D_REDRAW, D_REDRAWME, D_WANTFOCUS, D_USED_CHAR, D_REDRAW_ALL, D_DONTWANTMOUSE),
      };
    default:
      return {};
  }
}

function object(proc: Proc, dice: Dice): Area & { words: Word[] } {
  const place = { x: dice.int(-5, 250), y: dice.int(-5, 170), w: dice.int(8, 110), h: dice.int(6, 36) };
  const {
    x,
    y,
    w,
    h,
    d1 = 0,
    d2 = 0,
    dp = NOTHING,
    dp2 = NOTHING,
    dp3 = NOTHING,
  } = { ...place, ...fieldsFor(proc, dice) };
  const key = dice.pick(0, 0, 0, 0, 97, 66, 13, 27, 241, KEY_F1 << 8);
  const colors = [dice.int(1, 15), dice.oneIn(9) ? -1 : dice.int(17, 100)];
  const words = [PROCS.indexOf(proc), x, y, w, h, ...colors, key, flags(dice), d1, d2, ...dp, ...dp2, ...dp3];
  // A bar's menus drop below it.
  return proc === 'menu' ? { x, y, w: 150, h: 50, words } : { x, y, w, h, words };
}

function dialog(dice: Dice): ReturnType<typeof object>[] {
  const busy: Proc[] = ['button', 'radio', 'radio', 'edit', 'list', 'textList', 'textbox', 'slider'];
  const others = PROCS.filter((proc) => proc !== 'clear' && proc !== 'menu');
  const procs: Proc[] = [
    dice.pick('clear', 'box', 'shadow'),
    ...dice.several(1, 9, () => dice.pick(...others, ...busy)),
    ...dice.several(0, 1, () => 'menu' as const),
    ...dice.several(0, 1, () => 'yield' as const),
  ];
  return procs.map((proc) => object(proc, dice));
}

type Call = { args: Word[]; targets: Area[] };

const optional = (dice: Dice, ...texts: string[]): Word[] => (dice.oneIn(4) ? [0] : [1, dice.pick(...texts)]);

const STANDARD_CALLS: Record<string, (dice: Dice) => Call> = {
  do_menu(dice) {
    const [x, y] = [dice.int(-10, 300), dice.int(-10, 180)];
    const near = { x: Math.min(x, 200), y: Math.min(y, 140), w: 110, h: 50 };
    return { args: [x, y], targets: [near, { ...near, x: near.x - 100, w: 320 }] };
  },
  alert3: (dice) => ({
    args: dice.several(6, 6, () => optional(dice, ...LABELS)).flat(),
    targets: [{ x: 60, y: 104, w: 200, h: 24 }],
  }),
  file_select_ex: (dice) => ({
    args: [
      dice.pick('', '/', 'art/', 'art/deep/z.pcx', 'new', '/nowhere/a', './art/../b.bmp'),
      ...optional(dice, 'pcx', 'PCX;bmp', '', '/+h', 'bmp, txt;/-d', '/d', 'pcx;/h-r'),
      dice.pick(1024, 1024, 80),
      ...dice.pick([0, 0], [-1, -1], [dice.int(220, 320), dice.int(140, 200)]),
    ],
    targets: [
      { x: 24, y: 52, w: 272, h: 40 },
      { x: 24, y: 28, w: 272, h: 160 },
    ],
  }),
  gfx_mode_select_filter: (dice) => ({
    args: [
      dice.pick(0, -1, 2, 0x4d313348),
      ...dice.pick([0, 0], [640, 480], [400, 600]),
      dice.pick(0, 16, 32),
      dice.int(0, 2),
      dice.oneIn(2),
    ],
    targets: [
      { x: 19, y: 48, w: 165, h: 40 },
      { x: 199, y: 48, w: 101, h: 68 },
      { x: 19, y: 125, w: 280, h: 44 },
    ],
  }),
};

export function makeScene(dice: Dice): Scene {
  const call = dice.oneIn(3)
    ? dice.pick('do_menu', 'file_select_ex', ...Object.keys(STANDARD_CALLS))
    : dice.pick('do_dialog', 'popup_dialog');
  const objects = call in STANDARD_CALLS ? [] : dialog(dice);
  const { args, targets } = STANDARD_CALLS[call]?.(dice) ?? {
    args: [dice.int(-1, objects.length - 1)],
    targets: objects,
  };
  const isTimed = !dice.oneIn(3);
  const words = [
    dice.pick(8, 8, 15, 16, 24, 32),
    dice.pick(0, 0, 1, 2),
    dice.pick(0, 0, 2),
    dice.pick(-1, -1, 0),
    dice.int(9, 15),
    dice.int(0, 6),
    ...(isTimed ? [1, dice.oneIn(3)] : [0]),
    objects.length,
    ...objects.flatMap((object) => object.words),
    ...(call === 'do_menu' ? menu(dice, 2) : [0]),
    dice.int(0, 2),
    call,
    ...args,
  ];
  return { words, targets, isTimed, call };
}
