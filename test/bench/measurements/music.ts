// What MIDI costs a game, in processor time and in size.

import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import * as allegro from '../../../hosts/headless/index.ts';
import { host } from '../../../runtime/core/host.ts';
import { FolderDisk } from '../../../hosts/headless/folder-disk.ts';
import { ROOT } from '../../support/folders.ts';
import { cpuMs } from '../machine.ts';
import type { Figure } from '../types.ts';

const SONG_SECONDS = 20;

function shareOfACore(): number {
  Object.assign(host, { disk: new FolderDisk(join(ROOT, 'demos/wick/data')), playSound() {} });
  allegro.allegro_init();
  allegro.install_sound(allegro.DIGI_AUTODETECT, allegro.MIDI_AUTODETECT);
  allegro.play_midi(allegro.load_midi('town.mid'), true);
  const start = cpuMs();
  for (let ms = 0; ms < SONG_SECONDS * 1000; ms++) allegro.rest(1);
  const usedMs = cpuMs() - start;
  allegro.allegro_exit();
  return usedMs / 1000 / SONG_SECONDS;
}

async function gzippedSize(names: string): Promise<number> {
  const stdin = { contents: `export { ${names} } from './index.ts'`, resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: 'esm', write: false });
  return gzipSync(outputFiles[0].contents).length;
}

export default async function measure(): Promise<Figure[]> {
  const added = (await gzippedSize('install_sound, play_midi')) - (await gzippedSize('install_sound'));
  return [
    {
      name: 'playing a five-part MIDI song, from a cold start',
      value: 100 * shareOfACore(),
      unit: '% of a core',
    },
    { name: 'what MIDI adds to a game, gzipped', value: added / 1000, unit: 'KB' },
  ];
}
