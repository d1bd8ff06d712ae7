// Allegro's own truecolor blenders, which all run in one kernel.

import { blendKernel } from '../compiled/blend.ts';
import { readPixel, writePixel } from '../draw/pixel.ts';
import { type Blender, useBlender } from './blender.ts';
import * as codes from './codes.ts';

function mixFields(fields: number, x: number, y: number, base: number, weight: number, bits: number): number {
  return (base + (Math.imul((x & fields) - (y & fields), weight) >>> bits)) & fields;
}

/** The kernel's `mix` for one pixel, which takes less time than calling the kernel does. */
function mixPixel(depth: number, x: number, y: number, amount: number): number {
  if (depth > 16) {
    const weight = amount && amount + 1;
    return mixFields(0xff00ff, x, y, y, weight, 8) | mixFields(0xff00, x, y, y & 0xff00, weight, 8);
  }
  const fields = depth === 16 ? 0x7e0f81f : 0x3e07c1f;
  const under = (y | (y << 16)) & fields;
  const mixed = mixFields(fields, (x & 0xffff) | (x << 16), under, under, (amount + 1) >> 3, 5);
  return mixed | (mixed >> 16);
}

class StockBlender implements Blender {
  code = 0;

  get isStateful(): boolean {
    return this.code === codes.DISSOLVE;
  }

  paint(depth: number, isRgba: boolean): void {
    blendKernel().paint(this.#codeFor(depth, isRgba));
  }

  pixel(depth: number, color: number, amount: number, address: number): void {
    if (this.code === codes.TRANS)
      writePixel(address, depth, mixPixel(depth, color, readPixel(address, depth), amount));
    else blendKernel().pixel(this.#codeFor(depth, false), depth, color, amount, address);
  }

  /** Below 32 bits, RGBA sprites need the alpha blender and it serves nothing else. Allegro draws the rest black. */
  #codeFor(depth: number, isRgba: boolean): number {
    const { code } = this;
    if (depth === 32) return code;
    return isRgba === (code === codes.ALPHA) && code !== codes.WRITE_ALPHA ? code : codes.BLACK;
  }
}

const stockBlender = /* @__PURE__ */ new StockBlender();

function choose(code: number, r: number, g: number, b: number, a: number): void {
  stockBlender.code = code;
  useBlender(stockBlender, r, g, b, a);
}

/** Mixes each pixel of a 32-bit sprite in by its own alpha, on a bitmap of any truecolor depth. */
export function set_alpha_blender(): void {
  choose(codes.ALPHA, 0, 0, 0, 0);
}

/** Makes translucent drawing on a 32-bit bitmap write its colour to the alpha channel, and leave the rest. */
export function set_write_alpha_blender(): void {
  choose(codes.WRITE_ALPHA, 0, 0, 0, 0);
}

/**
 * Mixes the source into the destination by `a`, from 0 (none) to 255 (all).
 * Lit sprites are mixed with (r, g, b).
 */
export function set_trans_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.TRANS, r, g, b, a);
}

/** Adds a share `a` of the source to the destination, up to white. */
export function set_add_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.ADD, r, g, b, a);
}

/** Mixes in, by `a`, the source less the destination. */
export function set_burn_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.BURN, r, g, b, a);
}

/** Draws the source with its hue and saturation moved toward the destination's by `a`. */
export function set_color_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.COLOR, r, g, b, a);
}

/** Mixes in, by `a`, the difference between the source and the destination. */
export function set_difference_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.DIFFERENCE, r, g, b, a);
}

/** Draws each pixel of the source with a chance of `a` in 256. */
export function set_dissolve_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.DISSOLVE, r, g, b, a);
}

/** Mixes in, by `a`, the source brightened by the destination. */
export function set_dodge_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.DODGE, r, g, b, a);
}

/** Draws the source with its hue moved toward the destination's by `a`. */
export function set_hue_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.HUE, r, g, b, a);
}

/** Mixes in, by `a`, the negative of the source. */
export function set_invert_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.INVERT, r, g, b, a);
}

/** Draws the source with its brightness moved toward the destination's by `a`. */
export function set_luminance_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.LUMINANCE, r, g, b, a);
}

/** Mixes in, by `a`, the product of the source and the destination, which darkens. */
export function set_multiply_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.MULTIPLY, r, g, b, a);
}

/** Draws the source with its saturation moved toward the destination's by `a`. */
export function set_saturation_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.SATURATION, r, g, b, a);
}

/** Mixes in, by `a`, the negative of the product of the negatives, which lightens. */
export function set_screen_blender(r: number, g: number, b: number, a: number): void {
  choose(codes.SCREEN, r, g, b, a);
}
