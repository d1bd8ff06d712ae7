// Finding the palette entry nearest to a colour.

import { u8 } from '../core/memory.ts';
import { CURRENT_PALETTE } from './addresses.ts';
import { PAL_SIZE } from './rgb.ts';
import { makecol15 } from './truecolor.ts';
import { colorVariables } from './variables.ts';

/** The entry of the current palette nearest to levels from 0 to 255. It goes by `rgb_map` if there is one. */
export function makecol8(r: number, g: number, b: number): number {
  const map = colorVariables.rgb_map;
  if (map) return u8[map.address + (makecol15(r, g, b) & 0x7fff)];
  r >>= 2;
  g >>= 2;
  b >>= 2;
  let best = 0;
  let least = Infinity;
  for (let index = r === 63 && g === 0 && b === 63 ? 0 : 1; index < PAL_SIZE; index++) {
    const at = CURRENT_PALETTE + index * 4;
    const distance = (30 * (u8[at] - r)) ** 2 + (59 * (u8[at + 1] - g)) ** 2 + (11 * (u8[at + 2] - b)) ** 2;
    if (distance < least) [best, least] = [index, distance];
  }
  return best;
}
