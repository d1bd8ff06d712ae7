import { BITMAP } from '../bitmap/bitmap.ts';
import { truecolorBlender } from '../blend/blender.ts';
import { blendRect } from '../blend/solid.ts';
import { u8 } from '../core/memory.ts';
import { WORK_ROW } from './addresses.ts';
import type { COLOR_MAP } from './maps.ts';
import { type ConstPalette, PAL_SIZE } from './rgb.ts';
import { type Progress, checkArguments } from './table-arguments.ts';
import { fillColorMap } from './tables.ts';
import { makecol24, scale6 } from './truecolor.ts';

const CALL = 'create_blender_table';
const ROW_BYTES = 3 * PAL_SIZE;

/** Fills a colour map with what the current truecolor blender does, so that 8-bit bitmaps can have it too. */
export function create_blender_table(table: COLOR_MAP, pal: ConstPalette, progress: Progress): void {
  checkArguments(table, pal, CALL);
  truecolorBlender(CALL);
  const pixels = Int32Array.from({ length: PAL_SIZE }, (_, index) => {
    const { r, g, b } = pal[index];
    return makecol24(scale6(r), scale6(g), scale6(b));
  });
  const entries = new Uint8Array(pixels.buffer).filter((_, at) => at % 4 !== 3);
  const row = new BITMAP({ w: PAL_SIZE, h: 1, depth: 24, address: WORK_ROW, pitch: ROW_BYTES });

  // Each source colour is blended over a bitmap that shows the whole palette.
  const blendRow = (source: number): void => {
    u8.set(entries, WORK_ROW);
    blendRect(row, 0, 0, PAL_SIZE, 1, pixels[source]);
  };
  fillColorMap(table, pal, blendRow, true, progress);
}
