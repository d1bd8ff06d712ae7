// `mode13h` as plain Node imports it: the public API, on a headless machine with no input.

import { BITMAP } from '../../runtime/bitmap/bitmap.ts';
import { renderBitmap } from '../../runtime/video/frame.ts';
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

// The testing kit is a separate module, which can see a bitmap's pixels only through its own machine.
Object.defineProperty(BITMAP.prototype, Symbol.for('mode13h.render'), { value: renderBitmap });
