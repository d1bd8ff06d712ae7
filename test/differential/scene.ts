// A scene is a short run of random calls at one colour depth, on bitmaps of its own.

import { create_bitmap_ex, create_sub_bitmap, destroy_bitmap, set_clip_rect } from '../../index.ts';
import { useColorDepth } from '../../runtime/bitmap/depth.ts';
import { type Argument, type Call, snippet } from './calls.ts';
import { bitmaps, fillBitmap, noise } from './support.ts';

/** A call, with the numbers of each of its arguments. */
export interface Step {
  call: Call;
  numbers: number[][];
}

/** What the generator knows of a bitmap. */
export interface Shape {
  slot: number;
  depth: number;
  w: number;
  h: number;
}

const given: Argument<number> = { pick: () => [], declare: 'int $ = next();', make: ([value]) => value };

/** The calls by which a scene looks after its bitmaps. */
export const HOUSEKEEPING = {
  begin: snippet(
    'new scene',
    { depth: given },
    `for (int slot = 1023; slot >= 0; slot--) destroy_bitmap(bitmaps[slot]), bitmaps[slot] = NULL;
     set_color_depth(depth);`,
    ({ depth }) => {
      bitmaps.splice(0).reverse().forEach(destroy_bitmap);
      useColorDepth(depth);
    },
  ),
  create: snippet(
    'new bitmap',
    { slot: given, depth: given, w: given, h: given, seed: given, colors: given },
    'fill_bitmap(roots[slot] = bitmaps[slot] = create_bitmap_ex(depth, w, h), seed, colors);',
    ({ slot, depth, w, h, seed, colors }) =>
      fillBitmap((bitmaps[slot] = create_bitmap_ex(depth, w, h)), seed, colors),
  ),
  createPart: snippet(
    'new sub-bitmap',
    { slot: given, parent: given, x: given, y: given, w: given, h: given },
    'bitmaps[slot] = create_sub_bitmap(roots[slot] = bitmaps[parent], x, y, w, h);',
    ({ slot, parent, x, y, w, h }) => (bitmaps[slot] = create_sub_bitmap(bitmaps[parent], x, y, w, h)),
  ),
  clip: snippet(
    'clip',
    { slot: given, x1: given, y1: given, x2: given, y2: given },
    'set_clip_rect(bitmaps[slot], x1, y1, x2, y2);',
    ({ slot, x1, y1, x2, y2 }) => set_clip_rect(bitmaps[slot], x1, y1, x2, y2),
  ),
};

export class Scene {
  readonly steps: Step[] = [];
  readonly depth: number;
  /** The bitmaps among the arguments picked so far for the current call. */
  shapes: Shape[] = [];
  /** The numbers of the arguments picked so far for the current call. */
  picked: number[][] = [];
  /** Bitmaps that later calls may use again, by kind. */
  readonly pool = new Map<string, Shape>();
  /** An unsigned 32-bit number. */
  readonly bits: () => number;
  #slots = 0;

  constructor(seed: number, depths: readonly number[]) {
    this.bits = noise(seed);
    this.depth = this.choose(depths);
    this.#keep(HOUSEKEEPING.begin, this.depth);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + Math.floor((this.bits() / 2 ** 32) * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.bits() / 2 ** 32 < probability;
  }

  choose<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  add(call: Call): void {
    this.shapes = [];
    this.picked = [];
    for (const argument of Object.values(call.arguments)) this.picked.push(argument.pick(this));
    this.steps.push({ call, numbers: this.picked });
  }

  createBitmap(depth: number, w: number, h: number, colors: number): Shape {
    this.#keep(HOUSEKEEPING.create, this.#slots, depth, w, h, this.bits() | 0, colors);
    return { slot: this.#slots++, depth, w, h };
  }

  createPart({ slot, depth, ...whole }: Shape): Shape {
    const [x, y] = [this.between(0, whole.w >> 1), this.between(0, whole.h >> 1)];
    const [w, h] = [this.between(1, whole.w - x), this.between(1, whole.h - y)];
    this.#keep(HOUSEKEEPING.createPart, this.#slots, slot, x, y, w, h);
    return { slot: this.#slots++, depth, w, h };
  }

  /** Gives a bitmap a new clip rectangle: all of it, a part, or now and then nothing. */
  reclip({ slot, w, h }: Shape): void {
    const edges = (size: number) => [this.between(-2, size >> 1), this.between(size >> 1, size + 1)];
    const [[x1, x2], [y1, y2]] = [edges(w), edges(h)];
    if (this.chance(0.3)) this.#keep(HOUSEKEEPING.clip, slot, 0, 0, w - 1, h - 1);
    else this.#keep(HOUSEKEEPING.clip, slot, x1, y1, this.chance(0.03) ? x1 - 1 : x2, y2);
  }

  #keep(call: Call, ...values: number[]): void {
    this.steps.push({ call, numbers: values.map((value) => [value]) });
  }
}
