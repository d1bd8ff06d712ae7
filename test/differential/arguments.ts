// Generators of arguments. An area can write its own in the same way.

import { type BITMAP, type Ref } from '../../index.ts';
import { COLOR_DEPTHS, maskColor } from '../../runtime/bitmap/depth.ts';
import type { Argument } from './calls.ts';
import { type Scene, type Shape } from './scene.ts';
import { bitmaps, noise, report, reportBytes, reportRoot } from './support.ts';

type NumberType = 'int' | 'float' | 'double';

const ROUNDINGS = { int: (value: number) => value | 0, float: Math.fround, double: Number };
const EDGES = [0, 1, -1, 0x7fff, 0x8000, 0xffff, 0x1_0000, -0x1_0000, 0x7fff_ffff, -0x8000_0000];

/** A number that `pick` works out, perhaps from the scene's depth or the arguments before it. */
export function computed(pick: (scene: Scene) => number, type: NumberType = 'int'): Argument<number> {
  return {
    pick: (scene) => [ROUNDINGS[type](pick(scene))],
    declare: `${type} $ = next();`,
    make: ([value]) => value,
  };
}

/** A whole number from `min` to `max`, both included. */
export const int = (min: number, max: number) => computed((scene) => scene.between(min, max));
export const oneOf = (...values: number[]) => computed((scene) => scene.choose(values));
/** A 16.16 number from `min` to `max`. */
export const fixed = (min: number, max: number) => int(min * 0x1_0000, max * 0x1_0000);
export const float = (min: number, max: number, type: NumberType = 'float') =>
  computed((scene) => min + (scene.bits() / 2 ** 32) * (max - min), type);
export const double = (min: number, max: number) => float(min, max, 'double');

/** Any `int` or `fixed`, of every magnitude, and often an edge case. */
export const anyInt = computed((scene) =>
  scene.chance(0.15) ? scene.choose(EDGES) : scene.bits() >> scene.between(0, 31),
);
export const byte = computed((scene) => (scene.chance(0.2) ? scene.choose([0, 255]) : scene.between(0, 255)));
export const flag = oneOf(0, -1, 1);
export const sceneDepth = computed((scene) => scene.depth);

/** A colour of the depth of the bitmap before it, or of the scene. Sometimes the mask colour. */
export const color = computed((scene) => {
  const { depth } = scene.shapes.at(-1) ?? scene;
  return scene.chance(0.05) ? maskColor(depth) : scene.bits() >>> (32 - depth);
});

function coordinate(side: 'w' | 'h', margin: number): Argument<number> {
  return computed((scene) => {
    const size = scene.shapes.at(-1)?.[side] ?? 64;
    const reach = scene.chance(0.05) ? margin * 10 : margin;
    return scene.between(-reach, size - 1 + reach);
  });
}

/** Coordinates in and around the bitmap before them. */
export const [x, y] = [coordinate('w', 16), coordinate('h', 16)];
/** Coordinates inside the bitmap before them. */
export const [insideX, insideY] = [coordinate('w', 0), coordinate('h', 0)];

export interface BitmapOptions {
  /** A depth, several to choose from, or `'any'`. By default, the scene's. */
  depth?: number | number[] | 'any';
  /** The least and greatest width and height. */
  sides?: [number, number];
  /** Fills it with the colours from 1 to this, instead of with noise and runs of the mask colour. */
  colors?: number;
}

function pooled(kind: string, isClipped: boolean, options: BitmapOptions): Argument<BITMAP> {
  const { depth: wanted, sides = [1, 80], colors = 0 } = options;
  const find = (scene: Scene, depth: number, number: number): Shape =>
    scene.pool.getOrInsertComputed([kind, depth, sides, colors, number].join(), () =>
      number === 2
        ? scene.createPart(find(scene, depth, 0))
        : scene.createBitmap(depth, scene.between(...sides), scene.between(...sides), colors),
    );
  return {
    pick(scene) {
      const depth = scene.choose(wanted === 'any' ? COLOR_DEPTHS : [wanted ?? scene.depth].flat());
      const shape = find(scene, depth, scene.between(0, sides[0] > 1 ? 1 : 2));
      if (isClipped && scene.chance(0.15)) scene.reclip(shape);
      scene.shapes.push(shape);
      return [shape.slot];
    },
    declare: 'int $_slot = next(); BITMAP *$ = bitmaps[$_slot];',
    make: ([slot]) => bitmaps[slot],
    show: ([slot]) => `bitmaps[${slot}]`,
    after: { c: 'report_slot($_slot);', ts: reportRoot },
  };
}

/** A bitmap or sub-bitmap to draw on, often clipped. Two in one call may share pixels. */
export const bitmap = (options: BitmapOptions = {}) => pooled('target', true, options);
/** A small bitmap or sub-bitmap that never shares pixels with a `bitmap()`. */
export const sprite = (options: BitmapOptions = {}) =>
  pooled('sprite', false, { sides: [1, 40], ...options });

/** An `int *` or `float *` that is compared after the call. */
export function out(type: NumberType = 'int'): Argument<Ref<number>> {
  return {
    pick: () => [],
    declare: `${type} $[1] = {0};`,
    make: () => ({ value: 0 }),
    show: () => 'out',
    after: { c: 'report(*$);', ts: ({ value }) => report(value) },
  };
}

/** An array of `count` rounds of these numbers, such as `array(4, x, y)`. It is compared after the call. */
export function array(count: number, ...round: Argument<number>[]): Argument<number[]> {
  const type = round[0].declare.split(' ')[0];
  const forEach = `for (int i = 0; i < ${count * round.length}; i++)`;
  return {
    pick: (scene) => Array.from({ length: count }, () => round.flatMap(({ pick }) => pick(scene))).flat(),
    declare: `${type} $[${count * round.length}]; ${forEach} $[i] = next();`,
    make: (numbers) => [...numbers],
    show: (numbers) => `[${numbers.join(', ')}]`,
    after: { c: `${forEach} report($[i]);`, ts: (values) => values.forEach(report) },
  };
}

/** Random bytes, each masked, to fill a table from. In C they last until the same call comes again. */
export function bytes(size: number, mask = 255): Argument<Uint8Array> {
  return {
    pick: (scene) => [scene.bits()],
    declare: `static unsigned char $[${size}]; unsigned $_seed = next();
      for (int i = 0; i < ${size}; i++) $[i] = noise(&$_seed) & ${mask};`,
    make([seed]) {
      const next = noise(seed);
      return new Uint8Array(size).map(() => next() & mask);
    },
    show: ([seed]) => `noise(${seed})`,
    after: { c: `report_bytes($, ${size});`, ts: reportBytes },
  };
}

/** One of these texts. */
export function text(...texts: string[]): Argument<string> {
  return {
    pick(scene) {
      const encoded = Buffer.from(scene.choose(texts));
      return [encoded.length, ...encoded];
    },
    declare: `int $_size = next(); char $[$_size + 1];
      for (int i = 0; i <= $_size; i++) $[i] = i < $_size ? (int)next() : 0;`,
    make: ([, ...encoded]) => Buffer.from(encoded).toString(),
    show: ([, ...encoded]) => JSON.stringify(Buffer.from(encoded).toString()),
  };
}

/** A C expression and its twin, such as `constant('font', () => font)` or a callback of the header. */
export function constant<Value>(c: string, get: () => Value): Argument<Value> {
  return { pick: () => [], declare: `__auto_type $ = ${c};`, make: get, show: () => c };
}

/** The callback of `do_line` and its kin, whose every call is compared. */
export const pointCallback: Argument = {
  pick: () => [],
  declare: 'void $(BITMAP *bmp, int x, int y, int d) { report(x); report(y); report(d); }',
  make:
    () =>
    (_: BITMAP, ...values: number[]) =>
      values.forEach(report),
  show: () => 'callback',
};
