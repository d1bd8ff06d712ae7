// `mode13h` as plain Node imports it: the public API, on a headless machine with no input.

import { BITMAP } from '../../runtime/bitmap/bitmap.ts';
import { CURRENT_PALETTE, PALETTE_BYTES } from '../../runtime/color/addresses.ts';
import { select_palette, unselect_palette } from '../../runtime/color/palette.ts';
import { default_palette } from '../../runtime/color/stock-palettes.ts';
import { u8 } from '../../runtime/core/memory.ts';
import { display } from '../../runtime/video/display.ts';
import { type Frame, renderBitmap } from '../../runtime/video/frame.ts';
import { boot } from '../../runtime/system/program.ts';
import { FolderDisk } from './folder-disk.ts';
import { HeadlessHost } from './host.ts';

export * from '../../index.ts';

const DAY_MS = 86_400_000;

boot(
  new HeadlessHost({
    script: { steps: [] },
    deadline: DAY_MS,
    disk: new FolderDisk('.'),
    args: process.argv.slice(2),
    outlet: { print: (text) => void process.stdout.write(text), exit: (status) => process.exit(status) },
  }),
);

/** With no mode and no palette yet, every colour is black, and any two 8-bit bitmaps would look alike. */
function renderForTest(bmp: BITMAP): Frame {
  const hasPalette = display || u8.subarray(CURRENT_PALETTE, CURRENT_PALETTE + PALETTE_BYTES).some(Boolean);
  if (hasPalette) return renderBitmap(bmp);
  select_palette(default_palette);
  try {
    return renderBitmap(bmp);
  } finally {
    unselect_palette();
  }
}

// The testing kit is a separate module, which can see a bitmap's pixels only through its own machine.
Object.defineProperty(BITMAP.prototype, Symbol.for('mode13h.render'), { value: renderForTest });
