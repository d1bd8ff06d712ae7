// What blends pixels at each depth: `color_map` at 8 bits, and otherwise the blender last set.

import { makecol_depth } from '../color/pixel.ts';
import { colorVariables } from '../color/variables.ts';
import { colorMapKernel } from '../compiled/color-map.ts';
import { DISSOLVE, OWN_FUNCTIONS } from './codes.ts';

/** A rule for blending truecolor pixels. */
export interface Blender {
  /** Blends the block in the style. */
  paint(depth: number, isRgba: boolean): void;
  /** Blends a colour into one pixel. */
  pixel(depth: number, color: number, amount: number, address: number): void;
}

/** What the last `set_*_blender` call chose. */
export const blending = {
  blender: undefined as Blender | undefined,
  code: OWN_FUNCTIONS,
  r: 0,
  g: 0,
  b: 0,
  amount: 0,
};

export function useBlender(
  blender: Blender,
  code: number,
  r: number,
  g: number,
  b: number,
  amount: number,
): void {
  blending.blender = blender;
  blending.code = code;
  blending.r = r | 0;
  blending.g = g | 0;
  blending.b = b | 0;
  blending.amount = amount | 0;
}

/** Whether the result of a blend can depend on the order in which pixels come. */
export function dependsOnOrder(depth: number): boolean {
  return depth > 8 && (blending.code === DISSOLVE || blending.code === OWN_FUNCTIONS);
}

/** The colour that lit sprites are tinted with, at a truecolor depth. */
export function tint(depth: number): number {
  return makecol_depth(depth, blending.r, blending.g, blending.b);
}

/** Throws in the name of `call` if the program has set no colour map. */
export function colorMapAddress(call: string): number {
  const map = colorVariables.color_map;
  return map == null
    ? fail(call, 'color_map is null; set it to a table from create_trans_table or its kin')
    : map.address;
}

/** Throws in the name of `call` if the program has set no blender. */
export function truecolorBlender(call: string): Blender {
  return blending.blender ?? fail(call, 'no blender is set; call set_trans_blender or another first');
}

function fail(call: string, cause: string): never {
  throw new Error(`${call}: ${cause}`);
}

/** Blends the block in the style, on a bitmap of any depth. `isRgba` is whether its sprite has 32 bits. */
export function paint(depth: number, isRgba: boolean, call: string): void {
  if (depth === 8) colorMapKernel().paint(colorMapAddress(call));
  else truecolorBlender(call).paint(depth, isRgba);
}
