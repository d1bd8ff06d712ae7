// Blending through a program's own functions.

import { BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { forEachRow } from '../blit/block.ts';
import { i32, u16 } from '../core/memory.ts';
import { readPixel, writePixel } from '../draw/pixel.ts';
import { fixtoi } from '../maths/fixed.ts';
import { type Blender, useBlender } from './blender.ts';
import {
  COLOR_ON_BITMAP,
  COLOR_ON_SPRITE,
  OWN_FUNCTIONS,
  SPRITE_ON_BITMAP,
  SPRITE_ON_COLOR,
} from './codes.ts';
import { type Style, getStyle } from './style.ts';

/** Gives the pixel for a source `x`, a destination `y` and an amount `n`. The colours are unsigned. */
export type BLENDER_FUNC = (x: number, y: number, n: number) => number;

/** A program's functions, by the depth of the bitmap. */
type ByDepth = Readonly<Record<number, BLENDER_FUNC | null>>;

function pick(functions: ByDepth, depth: number): BLENDER_FUNC {
  const blend = functions[depth];
  if (typeof blend === 'function') return blend;
  throw new Error(`set_blender_mode: it was given no function for this blend onto a ${depth}-bit bitmap`);
}

/** The usual case, a sprite on a bitmap of its own depth, by the indexes of cells. */
function blendCells(
  blend: BLENDER_FUNC,
  { fromSize, amount, mask }: Style,
  from: number,
  to: number,
  w: number,
): void {
  const cells = fromSize === 4 ? i32 : u16;
  for (const end = (to + w) | 0; to < end; from = (from + 1) | 0, to++) {
    const pixel = cells[from];
    if (pixel !== mask) cells[to] = blend(pixel >>> 0, cells[to] >>> 0, amount);
  }
}

function blendRow(blend: BLENDER_FUNC, style: Style, row: number, from: number, to: number, w: number): void {
  const { operands, depth, color, amount, mask, isMirrored, fromSize } = style;
  const size = BYTES_PER_PIXEL(depth);
  if (operands === SPRITE_ON_BITMAP && fromSize === size && size !== 3 && !isMirrored)
    return blendCells(blend, style, from >> (size >> 1), to >> (size >> 1), w);
  const isShaded = operands === SPRITE_ON_COLOR;
  const level = isShaded ? i32[(amount >> 2) + 2 * row] : 0;
  const slope = isShaded ? i32[(amount >> 2) + 2 * row + 1] : 0;
  for (let column = 0; column < w; column++) {
    const at = to + (isMirrored ? w - 1 - column : column) * size;
    const pixel = operands === COLOR_ON_BITMAP ? color : readPixel(from + column * fromSize, 8 * fromSize);
    if (pixel === mask && operands !== COLOR_ON_BITMAP) continue;
    const x = operands === COLOR_ON_SPRITE ? color : pixel;
    const y = operands === COLOR_ON_SPRITE ? pixel : isShaded ? color : readPixel(at, depth);
    const n = isShaded ? fixtoi(level + Math.imul(column, slope)) : amount;
    writePixel(at, depth, blend(x >>> 0, y >>> 0, n));
  }
}

function functionBlender(plain: ByDepth, rgba: ByDepth): Blender {
  return {
    paint(depth, isRgba) {
      const blend = pick(isRgba ? rgba : plain, depth);
      const style = getStyle();
      forEachRow(style.fromSize, (from, to, w, row) => blendRow(blend, style, row, from, to, w));
    },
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
  useBlender(functionBlender(plain, { 15: b15x, 16: b16x, 24: b24x, 32: b32 }), OWN_FUNCTIONS, r, g, b, a);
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
