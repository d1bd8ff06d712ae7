// Blending through a program's own functions.

import { BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { i32 } from '../core/memory.ts';
import { readPixel, writePixel } from '../draw/pixel.ts';
import { fixtoi } from '../maths/fixed.ts';
import { type Blender, type Painter, type Style, useBlender } from './blender.ts';
import { COLOR_ON_BITMAP, COLOR_ON_SPRITE, SPRITE_ON_BITMAP } from './codes.ts';

/** Gives the pixel for a source `x`, a destination `y` and an amount `n`. The colours are unsigned. */
export type BLENDER_FUNC = (x: number, y: number, n: number) => number;

/** A program's functions, by the depth of the bitmap. */
type ByDepth = Readonly<Record<number, BLENDER_FUNC | null>>;

function pick(functions: ByDepth, depth: number): BLENDER_FUNC {
  const blend = functions[depth];
  if (typeof blend === 'function') return blend;
  throw new Error(`set_blender_mode: it was given no function for this blend onto a ${depth}-bit bitmap`);
}

class FunctionPainter implements Painter {
  readonly #blend: BLENDER_FUNC;
  readonly #style: Style;

  constructor(blend: BLENDER_FUNC, style: Style) {
    this.#blend = blend;
    this.#style = style;
  }

  rows(from: number, fromPitch: number, to: number, toPitch: number, w: number, h: number): void {
    const blend = this.#blend;
    const { operands, depth, amount, slope, mask, isMirrored, fromSize } = this.#style;
    const color = this.#style.color >>> 0;
    const fromDepth = 8 * fromSize;
    const step = isMirrored ? -BYTES_PER_PIXEL(depth) : BYTES_PER_PIXEL(depth);
    if (isMirrored) to -= (w - 1) * step;
    for (; h > 0; h--, from += fromPitch, to += toPitch) {
      for (let x = 0, read = from, at = to; x < w; x++, read += fromSize, at += step) {
        let source = color;
        let under: number;
        let n = amount;
        if (operands === COLOR_ON_BITMAP) under = readPixel(at, depth);
        else {
          const sprite = readPixel(read, fromDepth);
          if (sprite === mask) continue;
          if (operands === COLOR_ON_SPRITE) under = sprite;
          else if (operands === SPRITE_ON_BITMAP) [source, under] = [sprite, readPixel(at, depth)];
          else [source, under, n] = [sprite, color, fixtoi(amount + Math.imul(x, slope))];
        }
        writePixel(at, depth, blend(source >>> 0, under >>> 0, n));
      }
    }
  }

  runs(list: number, count: number): void {
    // A copy, since the program's function may draw and so reuse the list.
    const pairs = i32.slice(list >> 2, (list >> 2) + 2 * count);
    for (let at = 0; at < pairs.length; at += 2) this.rows(0, 0, pairs[at], 0, pairs[at + 1], 1);
  }
}

function functionBlender(plain: ByDepth, rgba: ByDepth): Blender {
  return {
    isStateful: true,
    prepare: (style) => new FunctionPainter(pick(style.fromSize === 4 ? rgba : plain, style.depth), style),
    pixel(depth, color, amount, address) {
      writePixel(address, depth, pick(plain, depth)(color >>> 0, readPixel(address, depth) >>> 0, amount));
    },
  };
}

/**
 * Blends through the program's own functions: one for each truecolor depth, then those for RGBA sprites
 * on 15, 16 and 24 bits. They get `a` as their amount, and lit sprites are blended with (r, g, b).
 */
export function set_blender_mode_ex(
  b15: BLENDER_FUNC | null,
  b16: BLENDER_FUNC | null,
  b24: BLENDER_FUNC | null,
  b32: BLENDER_FUNC | null,
  b15x: BLENDER_FUNC | null,
  b16x: BLENDER_FUNC | null,
  b24x: BLENDER_FUNC | null,
  r: number,
  g: number,
  b: number,
  a: number,
): void {
  const plain = { 15: b15, 16: b16, 24: b24, 32: b32 };
  useBlender(functionBlender(plain, { 15: b15x, 16: b16x, 24: b24x, 32: b32 }), r, g, b, a);
}

const black: BLENDER_FUNC = () => 0;

/** Like `set_blender_mode_ex`, with `b24` serving 32 bits too. RGBA sprites on other depths come out black. */
export function set_blender_mode(
  b15: BLENDER_FUNC | null,
  b16: BLENDER_FUNC | null,
  b24: BLENDER_FUNC | null,
  r: number,
  g: number,
  b: number,
  a: number,
): void {
  set_blender_mode_ex(b15, b16, b24, b24, black, black, black, r, g, b, a);
}
