// The pictures use 64 colours. The rest of the palette is those again at three levels of candlelight.

import { COLOR_MAP, PALETTE, globals } from 'mode13h';

export const INK = 1;
export const WHITE = 2;
export const CREAM = 3;
export const YELLOW = 5;
export const ORANGE = 6;
export const WATER = 9;
export const LILAC = 12;
export const PANEL = 15;

export const LIGHT_LEVELS = 3;
const COLORS = 64;

export function withCandlelight(original: PALETTE): PALETTE {
  const palette = PALETTE(original);
  for (let index = COLORS; index < palette.length; index++) {
    const { r, g, b } = original[index % COLORS];
    const light = Math.floor(index / COLORS);
    palette[index].r = Math.min(r + light * (2 + r / 9), 63);
    palette[index].g = Math.min(g + light * (1.2 + g / 12), 63);
    palette[index].b = b;
  }
  return palette;
}

/** Makes a translucent sprite a light: each of its pixels brightens the picture by that many levels. */
export function blendAsLight(): void {
  const table = COLOR_MAP();
  for (let added = 0; added <= LIGHT_LEVELS; added++) {
    for (let color = 0; color < 256; color++) {
      const light = Math.min(Math.floor(color / COLORS) + added, LIGHT_LEVELS);
      table.data[added][color] = light * COLORS + (color % COLORS);
    }
  }
  globals.color_map = table;
}
