import {
  type BITMAP,
  COLOR_MAP,
  DRAW_MODE_COPY_PATTERN,
  DRAW_MODE_MASKED_PATTERN,
  DRAW_MODE_TRANS,
  DRAW_MODE_XOR,
  arc,
  circle,
  circlefill,
  clear_to_color,
  do_circle,
  do_line,
  drawing_mode,
  ellipse,
  ellipsefill,
  fastline,
  floodfill,
  getpixel,
  globals,
  hline,
  line,
  polygon,
  putpixel,
  rect,
  rectfill,
  set_clip_rect,
  set_trans_blender,
  spline,
  triangle,
  vline,
} from '../../../index.ts';
import { keep, noise, picture, spots, sprite } from '../support.ts';
import type { Area, Case } from '../types.ts';

const DEPTHS = [8, 16, 32];
const AT_MEMORY_SPEED = 'native is at memory speed';

/** Draws in the box at (x, y) that is `w` by `h`, in the colour `i`. The C twin uses the same names. */
type Draw = (to: BITMAP, x: number, y: number, w: number, h: number, i: number) => unknown;

const SHAPES: Record<string, [c: string, ts: Draw]> = {
  hline: ['hline(to, x, y, x + w, i)', (to, x, y, w, _, i) => hline(to, x, y, x + w, i)],
  vline: ['vline(to, x, y, y + h, i)', (to, x, y, _, h, i) => vline(to, x, y, y + h, i)],
  rect: ['rect(to, x, y, x + w, y + h, i)', (to, x, y, w, h, i) => rect(to, x, y, x + w, y + h, i)],
  rectfill: [
    'rectfill(to, x, y, x + w, y + h, i)',
    (to, x, y, w, h, i) => rectfill(to, x, y, x + w, y + h, i),
  ],
  line: [
    'line(to, x + (i & w), y, x + w, y + h, i)',
    (to, x, y, w, h, i) => line(to, x + (i & w), y, x + w, y + h, i),
  ],
  fastline: [
    'fastline(to, x, y + h, x + w, y + (i & h), i)',
    (to, x, y, w, h, i) => fastline(to, x, y + h, x + w, y + (i & h), i),
  ],
  circle: [
    'circle(to, x + w / 2, y + h / 2, h / 2, i)',
    (to, x, y, w, h, i) => circle(to, x + (w >> 1), y + (h >> 1), h >> 1, i),
  ],
  circlefill: [
    'circlefill(to, x + w / 2, y + h / 2, h / 2, i)',
    (to, x, y, w, h, i) => circlefill(to, x + (w >> 1), y + (h >> 1), h >> 1, i),
  ],
  ellipse: [
    'ellipse(to, x + w / 2, y + h / 2, w / 2, h / 2, i)',
    (to, x, y, w, h, i) => ellipse(to, x + (w >> 1), y + (h >> 1), w >> 1, h >> 1, i),
  ],
  ellipsefill: [
    'ellipsefill(to, x + w / 2, y + h / 2, w / 2, h / 2, i)',
    (to, x, y, w, h, i) => ellipsefill(to, x + (w >> 1), y + (h >> 1), w >> 1, h >> 1, i),
  ],
  arc: [
    'arc(to, x + w / 2, y + h / 2, (i & 255) << 16, ((i & 255) + 160) << 16, h / 2, i)',
    (to, x, y, w, h, i) =>
      arc(to, x + (w >> 1), y + (h >> 1), (i & 255) << 16, ((i & 255) + 160) << 16, h >> 1, i),
  ],
  spline: [
    'spline(to, (int[]){x, y, x + w, y, x, y + h, x + w, y + h}, i)',
    (to, x, y, w, h, i) => spline(to, [x, y, x + w, y, x, y + h, x + w, y + h], i),
  ],
  triangle: [
    'triangle(to, x + (i & w), y, x + w, y + h, x, y + h / 2, i)',
    (to, x, y, w, h, i) => triangle(to, x + (i & w), y, x + w, y + h, x, y + (h >> 1), i),
  ],
  polygon: [
    'polygon(to, 5, (int[]){x, y, x + w / 2, y + h / 2, x + w, y, x + (i & w), y + h, x, y + h}, i)',
    (to, x, y, w, h, i) =>
      polygon(to, 5, [x, y, x + (w >> 1), y + (h >> 1), x + w, y, x + (i & w), y + h, x, y + h], i),
  ],
  putpixel: ['putpixel(to, x, y, i)', (to, x, y, _w, _h, i) => putpixel(to, x, y, i)],
  getpixel: ['keep(getpixel(to, x, y))', (to, x, y) => keep(getpixel(to, x, y))],
};

/** What a case does first, to its bitmap or the drawing mode. */
type Setting = [c: string, ts: (to: BITMAP, depth: number) => void];

function blend(): void {
  const map = COLOR_MAP();
  for (const row of map.data) row.set(row.map(noise));
  globals.color_map = map;
  set_trans_blender(0, 0, 0, 100);
  drawing_mode(DRAW_MODE_TRANS, null, 0, 0);
}

const SETTINGS: Record<string, Setting> = {
  '': ['', () => {}],
  clipped: ['set_clip_rect(to, 100, 100, 539, 379);', (to) => set_clip_rect(to, 100, 100, 539, 379)],
  XOR: ['drawing_mode(DRAW_MODE_XOR, NULL, 0, 0);', () => drawing_mode(DRAW_MODE_XOR, null, 0, 0)],
  translucent: [
    `static COLOR_MAP map; color_map = &map;
     for (int n = 0; n < 65536; n++) map.data[n >> 8][n & 255] = noise();
     set_trans_blender(0, 0, 0, 100); drawing_mode(DRAW_MODE_TRANS, NULL, 0, 0);`,
    blend,
  ],
  'copied pattern': [
    'drawing_mode(DRAW_MODE_COPY_PATTERN, sprite(depth, 64, 64), 3, 5);',
    (_, depth) => drawing_mode(DRAW_MODE_COPY_PATTERN, sprite(depth, 64, 64), 3, 5),
  ],
  'masked pattern': [
    'drawing_mode(DRAW_MODE_MASKED_PATTERN, sprite(depth, 8, 8), 3, 5);',
    (_, depth) => drawing_mode(DRAW_MODE_MASKED_PATTERN, sprite(depth, 8, 8), 3, 5),
  ],
};

type Size = [w: number, h: number];
const POINT: Size = [1, 1];
const SMALL: Size = [8, 8];
const MEDIUM: Size = [32, 32];
const SCREEN: Size = [640, 480];

function shapeCases(family: string, shapes: string[], sizes: Size[], setting = ''): Case[] {
  const [prepareC, prepare] = SETTINGS[setting];
  const casesOf = (shape: string, [w, h]: Size): Case[] =>
    DEPTHS.map((depth) => ({
      family,
      name: [w === 1 ? shape : `${shape} ${w}x${h}`, setting, `${depth}-bit`].filter(Boolean).join(', '),
      note: w === 640 && depth === 8 && ['hline', 'rectfill'].includes(shape) ? AT_MEMORY_SPEED : undefined,
      setUp: `const int depth = ${depth}, w = ${w - 1}, h = ${h - 1}; BITMAP *to = picture(depth, 640, 480);
        int *xs = spots(0, 639 - w), *ys = spots(0, 479 - h); ${prepareC}`,
      body: `int x = xs[i & 255], y = ys[i & 255]; ${SHAPES[shape][0]};`,
      ts() {
        const [to, xs, ys] = [picture(depth, 640, 480), spots(0, 640 - w), spots(0, 480 - h)];
        const draw = SHAPES[shape][1];
        prepare(to, depth);
        return (i) => draw(to, xs[i & 255], ys[i & 255], w - 1, h - 1, i);
      },
    }));
  return shapes.flatMap((shape) => sizes.flatMap((size) => casesOf(shape, size)));
}

const clearCases = DEPTHS.map((depth): Case => ({
  family: 'rectangles',
  name: `clear_to_color 640x480, ${depth}-bit`,
  note: depth === 8 ? AT_MEMORY_SPEED : undefined,
  setUp: `BITMAP *to = picture(${depth}, 640, 480);`,
  body: 'clear_to_color(to, i);',
  ts() {
    const to = picture(depth, 640, 480);
    return (i) => clear_to_color(to, i);
  },
}));

const floodCases = DEPTHS.flatMap((depth) =>
  [SMALL, MEDIUM, SCREEN].map(([w, h]): Case => ({
    family: 'flood fill',
    name: `floodfill ${w}x${h}, ${depth}-bit`,
    setUp: `BITMAP *to = picture(${depth}, ${w}, ${h}); clear_to_color(to, 1);
      for (int n = 0; n < ${h >> 4}; n++) { int x = noise() % ${w}; circle(to, x, noise() % ${h}, ${h >> 4}, 0); }
      putpixel(to, 0, 0, 1);`,
    body: 'floodfill(to, 0, 0, getpixel(to, 0, 0) ^ 3);',
    ts() {
      const to = picture(depth, w, h);
      clear_to_color(to, 1);
      for (let n = 0; n < h >> 4; n++) circle(to, noise() % w, noise() % h, h >> 4, 0);
      putpixel(to, 0, 0, 1);
      return () => floodfill(to, 0, 0, getpixel(to, 0, 0) ^ 3);
    },
  })),
);

const visit = (_: null, x: number, y: number): void => keep(x ^ y);

const walkerCases = [32, 480].flatMap((size): Case[] => [
  {
    family: 'walkers',
    name: `do_line ${size}x${size}`,
    body: `do_line(NULL, 0, i & 31, ${size}, ${size}, 0, visit);`,
    ts: () => (i) => do_line(null, 0, i & 31, size, size, 0, visit),
  },
  {
    family: 'walkers',
    name: `do_circle ${size}x${size}`,
    body: `do_circle(NULL, i, 0, ${size / 2}, 0, visit);`,
    ts: () => (i) => do_circle(null, i, 0, size / 2, 0, visit),
  },
]);

const ALL_SIZES = [SMALL, MEDIUM, SCREEN];

export default {
  header: 'static void visit(BITMAP *bmp, int x, int y, int d) { keep(x ^ y); }',
  cases: [
    ...shapeCases('pixels', ['putpixel', 'getpixel'], [POINT]),
    ...clearCases,
    ...shapeCases('rectangles', ['rect', 'rectfill'], ALL_SIZES),
    ...shapeCases('lines', ['hline', 'vline'], [SMALL, SCREEN]),
    ...shapeCases('lines', ['line'], ALL_SIZES),
    ...shapeCases('curves', ['circle', 'circlefill'], ALL_SIZES),
    ...shapeCases('curves', ['ellipse', 'ellipsefill', 'arc', 'spline'], [MEDIUM, SCREEN]),
    ...shapeCases('polygons', ['triangle'], ALL_SIZES),
    ...shapeCases('polygons', ['polygon'], [MEDIUM, SCREEN]),
    ...floodCases,
    ...walkerCases,
    ...shapeCases('clipped primitives', ['rectfill', 'circle', 'triangle'], [MEDIUM], 'clipped'),
    ...shapeCases('clipped primitives', ['line', 'fastline', 'circle', 'circlefill'], [SCREEN], 'clipped'),
    ...['XOR', 'translucent', 'copied pattern', 'masked pattern'].flatMap((mode) => [
      ...shapeCases('drawing modes', ['putpixel'], [POINT], mode),
      ...shapeCases('drawing modes', ['line', 'rectfill', 'circlefill'], [MEDIUM], mode),
    ]),
  ],
} satisfies Area;
