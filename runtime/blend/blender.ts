// What blends pixels at each depth: `color_map` at 8 bits, and otherwise the blender last set.

import { makecol_depth } from '../color/pixel.ts';
import { colorVariables } from '../color/variables.ts';
import { type Kernel, colorMapKernel } from '../compiled/color-map.ts';
import { u8 } from '../core/memory.ts';

/** How rows are blended. */
export interface Style {
  /** Where the two colours of a blend come from: SPRITE_ON_BITMAP or one of its kin. */
  operands: number;
  depth: number;
  /** The operand that is one colour. At 8 bits it is a row of the colour map. */
  color: number;
  /** With SPRITE_ON_COLOR, the address of a fixed-point pair for each row: its first amount, and the slope. */
  amount: number;
  /** The sprite's colour that is left out. */
  mask: number;
  isMirrored: boolean;
  /** The bytes of a sprite's pixel, which differ from the bitmap's for RGBA and 8-bit sprites. */
  fromSize: number;
}

/** Blends in one style, by addresses in the memory. */
export interface Painter {
  rows(from: number, fromPitch: number, to: number, toPitch: number, w: number, h: number): void;
  /** Blends `count` runs, each a pair of an address and a length. Their sprite pixels lie end to end. */
  runs(from: number, list: number, count: number): void;
}

export interface Blender {
  /** Whether the result can depend on the order in which pixels are blended. */
  readonly isStateful: boolean;
  /** The painter is good until the next call. */
  prepare(style: Style): Painter;
  /** Blends a colour into one pixel. */
  pixel(depth: number, color: number, amount: number, address: number): void;
}

/** What the last `set_*_blender` call chose. */
export const blending = { blender: undefined as Blender | undefined, r: 0, g: 0, b: 0, amount: 0 };

export function useBlender(blender: Blender, r: number, g: number, b: number, amount: number): void {
  blending.blender = blender;
  blending.r = r | 0;
  blending.g = g | 0;
  blending.b = b | 0;
  blending.amount = amount | 0;
}

/** The colour that lit sprites are tinted with, at a truecolor depth. */
export function tint(depth: number): number {
  return makecol_depth(depth, blending.r, blending.g, blending.b);
}

/** Hands a style to a kernel, with the code of a stock blender or the address of a colour map. */
export function prepareKernel(kernel: Kernel, blender: number, style: Style): Painter {
  const { operands, depth, color, amount, mask, isMirrored, fromSize } = style;
  kernel.prepare(blender, operands, depth, color, amount, mask, isMirrored, fromSize);
  return kernel;
}

const colorMapBlender: Blender = {
  isStateful: false,
  prepare: (style) => prepareKernel(colorMapKernel(), colorVariables.color_map!.address, style),
  pixel(_depth, color, _amount, address) {
    u8[address] = u8[colorVariables.color_map!.address + ((color & 255) << 8) + u8[address]];
  },
};

/** The blender for bitmaps of a depth. Throws in the name of `call` if the program has not set one. */
export function blenderFor(depth: number, call: string): Blender {
  const blender = depth === 8 ? colorVariables.color_map && colorMapBlender : blending.blender;
  if (!blender) throw missingBlender(depth, call);
  return blender;
}

function missingBlender(depth: number, call: string): Error {
  if (depth !== 8) return new Error(`${call}: no blender is set; call set_trans_blender or another first`);
  return new Error(`${call}: color_map is null; set it to a table from create_trans_table or its kin`);
}
