import { i32 } from '../core/memory.ts';
import { PALETTE_BYTES, paletteColorAddress } from './addresses.ts';
import type { COLOR_MAP, RGB_MAP } from './maps.ts';

/** A view of the table that turns palette indexes into pixels of a colour depth. */
export function paletteColorTable(depth: number): Int32Array {
  const address = paletteColorAddress(depth);
  return i32.subarray(address / 4, (address + PALETTE_BYTES) / 4);
}

/** The pixel of the current colour depth for each palette index. */
export let palette_color: Int32Array = /* @__PURE__ */ paletteColorTable(8);

/** The table that translucent and lit drawing goes through on 8-bit bitmaps. */
export let color_map: COLOR_MAP | null = null;

/** A table that `makecol` and conversions to 8 bits use instead of searching the palette. */
export let rgb_map: RGB_MAP | null = null;

class ColorVariables {
  get palette_color(): Int32Array {
    return palette_color;
  }
  set palette_color(value: Int32Array) {
    palette_color = value;
  }

  get color_map(): COLOR_MAP | null {
    return color_map;
  }
  set color_map(value: COLOR_MAP | null) {
    color_map = value;
  }

  get rgb_map(): RGB_MAP | null {
    return rgb_map;
  }
  set rgb_map(value: RGB_MAP | null) {
    rgb_map = value;
  }
}

export const colorVariables: ColorVariables = /* @__PURE__ */ new ColorVariables();
