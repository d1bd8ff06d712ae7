// Loading must take time and memory in proportion to the file: ten times the size, about ten times of each.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encode } from 'fast-png';
import * as samples from '../../runtime/formats/samples.ts';
import { disposableFolder } from '../../support/folders.ts';
import type { Figure, Measurement } from '../types.ts';

/** Twice what linear growth gives, since the larger file does not fit the processor's caches. */
const MOST_GROWTH = 20;

const BITMAP = 'al.destroy_bitmap(al.load_bitmap(name, null) ?? fail())';

/** Each kind of file, at a multiple of its usual size, and the statement that loads it. */
const KINDS: [name: string, make: (scale: number) => Uint8Array, load: string][] = [
  ['a.bmp', (scale) => samples.bmp(640, 480 * scale, 8, true), BITMAP],
  ['a.pcx', (scale) => samples.pcx(640, 480 * scale, 1), BITMAP],
  ['a.tga', (scale) => samples.tga(320, 200 * scale, 24, true), BITMAP],
  ['a.lbm', (scale) => samples.lbm(640, 480 * scale), BITMAP],
  [
    'a.png',
    (scale) =>
      encode({ width: 640, height: 480 * scale, channels: 1, data: samples.plain(640, 480 * scale) }),
    BITMAP,
  ],
  [
    'a.dat',
    (scale) => samples.datafile(200 * scale, 'whole'),
    'al.unload_datafile(al.load_datafile(name) ?? fail())',
  ],
  [
    'a.fli',
    (scale) => samples.fli(10 * scale),
    'al.open_fli(name) && fail(); while (!al.next_fli_frame(0)); al.close_fli()',
  ],
  [
    'font.bmp',
    (scale) => samples.fontSheet(14 * scale),
    'al.destroy_font(al.load_font(name, null) ?? fail())',
  ],
];

/** The least time of a statement, and how much its first run raises the peak of memory. */
function measure(folder: string, name: string, statement: string): { ms: number; kb: number } {
  const script = `import * as al from '${pathToFileURL(join(import.meta.dirname, '../../../hosts/headless/index.ts')).href}';
    const fail = () => { throw new Error(al.allegro_error); };
    const name = '${name}', peak = () => process.resourceUsage().maxRSS;
    al.allegro_init(); al.install_timer(); al.set_color_conversion(0);
    let ms = Infinity, kb = -peak();
    for (let turn = 0; turn < 60; turn++) {
      const start = performance.now();
      ${statement};
      if (turn === 0) kb += peak();
      ms = Math.min(ms, performance.now() - start);
    }
    console.log(JSON.stringify({ ms, kb }));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module'], { input: script, cwd: folder, encoding: 'utf8' }),
  );
}

export default (() => {
  using scratch = disposableFolder();
  const figures = KINDS.flatMap(([name, make, load]): Figure[] => {
    const [usual, large] = [1, 10].map((scale) => {
      writeFileSync(join(scratch.path, name), make(scale));
      return measure(scratch.path, name, load);
    });
    return [
      {
        name: `loading ${name} at ten times the size: time`,
        value: large.ms / usual.ms,
        unit: 'x',
        atMost: MOST_GROWTH,
      },
      {
        name: `loading ${name} at ten times the size: extra memory`,
        value: large.kb / 1024,
        unit: 'MB',
        atMost: 64,
      },
    ];
  });
  mkdirSync(join(scratch.path, 'many'));
  for (let i = 0; i < 10_000; i++) writeFileSync(join(scratch.path, 'many', `file${i}`), '');
  const { ms } = measure(scratch.path, 'many/*', 'al.for_each_file_ex(name, 0, 0, () => 0, null)');
  return [...figures, { name: 'for_each_file_ex over 10,000 files', value: ms, unit: 'ms', atMost: 100 }];
}) satisfies Measurement;
