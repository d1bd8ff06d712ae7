import {
  DRAW_MODE_TRANS,
  type BITMAP,
  arc,
  calc_spline,
  circle,
  circlefill,
  set_clip_state,
} from '../../../index.ts';
import {
  array,
  bitmap,
  byte,
  color,
  computed,
  fixed,
  flag,
  insideX,
  insideY,
  int,
  oneOf,
  pointCallback,
  sprite,
  x,
  y,
} from '../arguments.ts';
import { randomColorMap, transBlender } from '../blending.ts';
import { type Area, type Argument, type Call, call, snippet } from '../calls.ts';
import { report } from '../support.ts';

const target = bitmap();
// A negative radius escapes Allegro's clipping, and must not reach the edge of the bitmap.
const roomy = bitmap({ sides: [60, 70] });
const large = bitmap({ sides: [530, 700] });

const radius = computed((scene) =>
  scene.between(
    ...scene.choose<[number, number]>([
      [-3, 6],
      [0, 30],
      [0, 120],
    ]),
  ),
);
const angle = computed((scene) =>
  scene.chance(0.3) ? scene.between(-8, 16) * 0x20_0000 : scene.bits() >> 5,
);
const rawColor = computed((scene) => scene.bits());

/** A radius of up to `limit`, and a centre that makes the curve pass through the bitmap. */
function farCircle(limit: number) {
  const centre = (turn: (radians: number) => number) =>
    computed(({ picked }) => 30 + turn(picked[0][0] / 1000) * picked[1][0]);
  return { direction: int(0, 6283), r: int(100, limit), cx: centre(Math.cos), cy: centre(Math.sin) };
}

/** The far end of a line that passes through the bitmap, from the coordinate two arguments before. */
const opposite = computed((scene) => scene.between(0, 120) - scene.picked.at(-2)![0]);
const far = int(-100_000, 100_000);
// Allegro's polygons overflow past 4,096 pixels, and its fastline past about 20,000.
const distant = int(-2000, 2000);

const rawPixels = ([8, 15, 16, 24, 32] as const).flatMap((depth) => [
  call(depth === 8 ? '_putpixel' : `_putpixel${depth}`, bitmap({ depth }), insideX, insideY, color),
  call(depth === 8 ? '_getpixel' : `_getpixel${depth}`, bitmap({ depth }), insideX, insideY),
]);

/** A call with clipping off. Allegro would then overrun the bitmap, so its points must be inside. */
function unclipped(name: Parameters<typeof call>[0], ...list: Argument[]): Call {
  const { arguments: parameters, c, ts } = call(name, ...list);
  const around = `set_clip_state(a0, FALSE); ${c} set_clip_state(a0, TRUE);`;
  return snippet(`${name} unclipped`, parameters, around, (values) => {
    set_clip_state(values.a0 as BITMAP, false);
    ts(values);
    set_clip_state(values.a0 as BITMAP, true);
  });
}

const inside = [insideX, insideY];

export default {
  start: [call('solid_mode'), randomColorMap, transBlender],
  state: [
    call('solid_mode'),
    call('xor_mode', flag),
    call('drawing_mode', int(0, 5), sprite(), x, y),
    call('drawing_mode', int(2, 5), sprite({ sides: [1, 9] }), x, y),
    call('drawing_mode', oneOf(DRAW_MODE_TRANS), sprite(), x, y),
    call('set_add_blender', byte, byte, byte, byte),
  ],
  calls: [
    call('clear_bitmap', target),
    call('clear_to_color', target, color),
    call('putpixel', target, x, y, color),
    call('getpixel', target, x, y),
    call('hline', target, x, y, x, color),
    call('vline', target, x, y, y, color),
    call('rect', target, x, y, x, y, color),
    call('rectfill', target, x, y, x, y, color),
    call('rectfill', target, far, far, far, far, rawColor),
    call('line', target, x, y, x, y, color),
    call('line', target, far, far, opposite, opposite, rawColor),
    call('fastline', target, x, y, x, y, color),
    call('fastline', target, distant, distant, opposite, opposite, color),
    call('triangle', target, x, y, x, y, x, y, color),
    call('triangle', target, distant, distant, opposite, opposite, x, y, color),
    call('polygon', target, int(1, 9), array(9, x, y), color),
    call('polygon', target, int(1, 12), array(12, int(0, 8), int(0, 5)), color),
    call('polygon', target, int(60, 150), array(150, x, y), color),
    call('polygon', target, int(3, 6), array(6, distant, distant), color),
    call('circle', target, x, y, int(0, 60), color),
    call('circle', roomy, int(8, 50), int(8, 50), int(-7, 7), color),
    call('circlefill', target, x, y, int(0, 60), color),
    call('circlefill', roomy, int(8, 50), int(8, 50), int(-7, 7), color),
    call('ellipse', target, x, y, radius, radius, color),
    call('ellipse', target, x, distant, int(0, 200), int(0, 32_767), color),
    call('ellipsefill', target, x, y, radius, radius, color),
    call('ellipsefill', target, distant, distant, int(0, 3000), int(0, 3000), color),
    call('arc', target, x, y, angle, angle, radius, color),
    call('spline', target, array(4, x, y), color),
    call('floodfill', bitmap({ colors: 1 }), x, y, color),
    call('floodfill', bitmap({ colors: 2 }), insideX, insideY, oneOf(1, 2, 2, 2, 0x1_0001)),
    call('do_line', target, x, y, x, y, color, pointCallback),
    call('do_circle', target, x, y, radius, color, pointCallback),
    call('do_ellipse', target, x, y, radius, radius, color, pointCallback),
    call('do_arc', target, x, y, angle, angle, radius, color, pointCallback),
    ...rawPixels,
    unclipped('clear_to_color', target, color),
    unclipped('putpixel', target, ...inside, color),
    unclipped('rect', target, ...inside, ...inside, color),
    unclipped('rectfill', target, ...inside, ...inside, color),
    unclipped('line', target, ...inside, ...inside, color),
    unclipped('fastline', target, ...inside, ...inside, color),
    unclipped('triangle', target, ...inside, ...inside, ...inside, color),
    unclipped('floodfill', bitmap({ colors: 2 }), ...inside, color),
    // Long enough for the bulk paths, and for many batches.
    call('clear_to_color', large, oneOf(0, 0x0707_0707, 0x1234_5678)),
    call('rectfill', large, int(-9, 30), y, int(500, 750), y, color),
    call('rect', large, x, y, x, y, color),
    call('line', large, x, y, x, y, color),
    call('circle', large, x, y, int(0, 400), color),
    call('circlefill', large, x, y, int(0, 400), color),
    call('arc', large, x, y, angle, angle, int(0, 400), color),
    ...(['circle', 'circlefill'] as const).map((name) =>
      snippet(name, { ...farCircle(200_000), bmp: target, color }, `${name}(bmp, cx, cy, r, color);`, (a) =>
        ({ circle, circlefill })[name](a.bmp, a.cx, a.cy, a.r, a.color),
      ),
    ),
    snippet(
      'arc',
      { ...farCircle(46_000), bmp: target, from: fixed(0, 256), to: fixed(0, 256), color },
      'arc(bmp, cx, cy, from, to, r, color);',
      (a) => arc(a.bmp, a.cx, a.cy, a.from, a.to, a.r, a.color),
    ),
    snippet(
      'calc_spline',
      { points: array(4, distant, distant), count: int(1, 70) },
      'int xs[70], ys[70]; calc_spline(points, count, xs, ys); while (count--) report(xs[count]), report(ys[count]);',
      ({ points, count }) => {
        const [xs, ys] = [new Int32Array(70), new Int32Array(70)];
        calc_spline(points, count, xs, ys);
        while (count--) [xs[count], ys[count]].forEach(report);
      },
    ),
  ],
} satisfies Area;
