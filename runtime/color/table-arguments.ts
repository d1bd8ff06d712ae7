// What every maker of a table is given.

import type { COLOR_MAP, RGB_MAP } from './maps.ts';
import { type ConstPalette, checkPalette } from './rgb.ts';

/** Hears how far a table has got, from 0 to 255. */
export type Progress = ((position: number) => void) | null;

export function checkArguments(table: COLOR_MAP | RGB_MAP, pal: ConstPalette, call: string): void {
  if (!table?.address)
    throw new Error(`${call}: the table is missing; make one with COLOR_MAP() or RGB_MAP()`);
  checkPalette(pal, call);
}
