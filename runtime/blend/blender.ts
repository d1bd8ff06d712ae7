// What blends pixels at each depth: `color_map` at 8 bits, and otherwise the blender last set.

import { makecol_depth } from '../color/pixel.ts';
import { colorVariables } from '../color/variables.ts';
import { colorMapKernel } from '../compiled/color-map.ts';
import { u8 } from '../core/memory.ts';

export interface Blender {
  /** Whether the result can depend on the order in which pixels are blended. */
  readonly isStateful: boolean;
  /** Blends the block in the style. `isRgba` is whether its sprite has 32 bits. */
  paint(depth: number, isRgba: boolean): void;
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

const colorMapBlender: Blender = {
  isStateful: false,
  paint: () => colorMapKernel().paint(colorVariables.color_map!.address),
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
