// Drawing modes: how the primitives combine their colour with what is there.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { xor_mode } from './brush.ts';

/** A drawing mode: overwrite. */
export const DRAW_MODE_SOLID = 0;
/** A drawing mode: XOR the colour into what is there. */
export const DRAW_MODE_XOR = 1;

/** Sets how the primitives draw. */
export function drawing_mode(
  mode: number,
  _pattern: BITMAP | null,
  _xAnchor: number,
  _yAnchor: number,
): void {
  xor_mode(mode === DRAW_MODE_XOR);
}
