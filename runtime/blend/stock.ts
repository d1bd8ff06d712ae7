// Allegro's own truecolor blenders, which all run in one kernel.

import { blendKernel } from '../compiled/blend.ts';
import { type Blender, blending, useBlender } from './blender.ts';
import * as codes from './codes.ts';

/** Below 32 bits, RGBA sprites need the alpha blender and it serves nothing else. Allegro draws the rest black. */
function codeFor(depth: number, isRgba: boolean): number {
  const { code } = blending;
  if (depth === 32) return code;
  return isRgba === (code === codes.ALPHA) && code !== codes.WRITE_ALPHA ? code : codes.BLACK;
}

const stockBlender: Blender = {
  paint: (depth, isRgba) => blendKernel().paint(codeFor(depth, isRgba)),
  pixel: (depth, color, amount, at) => blendKernel().pixel(codeFor(depth, false), depth, color, amount, at),
};

/** Mixes each pixel of a 32-bit sprite in by its own alpha, on a bitmap of any truecolor depth. */
export function set_alpha_blender(): void {
  useBlender(stockBlender, codes.ALPHA, 0, 0, 0, 0);
}

/** Makes translucent drawing on a 32-bit bitmap write its colour to the alpha channel, and leave the rest. */
export function set_write_alpha_blender(): void {
  useBlender(stockBlender, codes.WRITE_ALPHA, 0, 0, 0, 0);
}

/**
 * Mixes the source into the destination by `a`, from 0 (none) to 255 (all).
 * Lit sprites are mixed with (r, g, b).
 */
export function set_trans_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.TRANS, r, g, b, a);
}

/** Adds a share `a` of the source to the destination, up to white. */
export function set_add_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.ADD, r, g, b, a);
}

/** Mixes in, by `a`, the source less the destination. */
export function set_burn_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.BURN, r, g, b, a);
}

/** Draws the source with its hue and saturation moved toward the destination's by `a`. */
export function set_color_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.COLOR, r, g, b, a);
}

/** Mixes in, by `a`, the difference between the source and the destination. */
export function set_difference_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.DIFFERENCE, r, g, b, a);
}

/** Draws each pixel of the source with a chance of `a` in 256. */
export function set_dissolve_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.DISSOLVE, r, g, b, a);
}

/** Mixes in, by `a`, the source brightened by the destination. */
export function set_dodge_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.DODGE, r, g, b, a);
}

/** Draws the source with its hue moved toward the destination's by `a`. */
export function set_hue_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.HUE, r, g, b, a);
}

/** Mixes in, by `a`, the negative of the source. */
export function set_invert_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.INVERT, r, g, b, a);
}

/** Draws the source with its brightness moved toward the destination's by `a`. */
export function set_luminance_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.LUMINANCE, r, g, b, a);
}

/** Mixes in, by `a`, the product of the source and the destination, which darkens. */
export function set_multiply_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.MULTIPLY, r, g, b, a);
}

/** Draws the source with its saturation moved toward the destination's by `a`. */
export function set_saturation_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.SATURATION, r, g, b, a);
}

/** Mixes in, by `a`, the negative of the product of the negatives, which lightens. */
export function set_screen_blender(r: number, g: number, b: number, a: number): void {
  useBlender(stockBlender, codes.SCREEN, r, g, b, a);
}
