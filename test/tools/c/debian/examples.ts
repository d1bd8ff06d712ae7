// Allegro's examples, each with input that takes it through what it shows.

import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unpackAll } from '../../../../runtime/files/unpack.ts';
import { type Subject, inPackage, script } from './subject.ts';

/** The four that render polygons, and the one that swaps the library's vtables. */
const UNSUPPORTED = ['ex3d', 'excamera', 'exscn3d', 'exzbuf', 'ex12bit'];

const WATCH = '| | move 100 80 | wait 700 | move 210 150; wait 1500';
const pressing = (times: number): string => '| key SPACE'.repeat(times);

const STEPS: Record<string, string> = {
  excustom: '| click 100 45 | type more | click 160 70 | key ALT+F | key TAB; key TAB | wait 2500',
  exdbuf: `wait 10 ${pressing(2)}`,
  exflame: '| wait 500 | key SPACE | wait 500 | key SPACE | wait 500',
  exflip: '| key SPACE | | key SPACE',
  exgui: `| click 200 50 | click 170 80 | click 330 110 | click 300 133; type ok | click 200 165
    | click 200 215 | move 200 270; wheel -2 | click 280 305 | click 490 90 | click 175 6 | key DOWN; key ENTER
    | key ENTER | click 480 160 | key ENTER | click 480 210 | key ENTER | key F1 | key ENTER | click 80 460`,
  exkeys: `| type aB | key ALT+F | key CTRL+C | key ESC | key F5 | key ESC | key X | key ESC | key Y | key ESC
    | key Z | key ESC | keydown LEFT`,
  exlights: '| move 120 90 | click 60 60 | click 200 120 right | move 180 100',
  exmidi: '| key P | key P',
  exmouse: '| move 100 80 | down; wheel 2 | up; down right | up right; key SPACE | move 200 120 | key SPACE',
  expackf: pressing(4),
  exquat: '| wait 500 | key SPACE | wait 500 | key SPACE',
  exrgbhsv:
    '| click 100 40 | click 150 72 | click 500 40 | move 60 104; down; wait 60; move 200 104; wait 60; up',
  exsample: '| keydown LEFT; keydown UP',
  exspline: `| click 100 100 | click 300 200 | click 500 120 | click 400 400 | key ENTER | key ENTER | key UP
    | key T | key D`,
  exsprite: pressing(8),
  exswitch: '| key ENTER | | key SPACE | wait 1000',
  exsyscur: '| key 1 | key 2 | move 100 300; key 3 | key 4 | key 5',
  extimer: '| wait 1500 | key SPACE | wait 2000',
  extrans: '| move 100 80 | key SPACE | move 200 120',
  extrans2: '| wait 300 | key SPACE | key SPACE | key UP | key LEFT',
  extruec: pressing(4),
  exupdate: '| key ENTER | wait 300 | wait 900',
};

const ARGS: Record<string, string[]> = {
  exbitmap: ['mysha.pcx'],
  exmidi: ['song.mid'],
  exsample: ['beep.wav'],
  exupdate: ['2'],
};

/** One note, held for eight beats. */
const SONG = '4d546864 00000006 0000 0001 0060 4d54726b 0000000d 00903c64 8600803c00 00ff2f00';
/** Four frames at 8 bits and 11,025 Hz. */
const BEEP =
  '52494646 28000000 57415645 666d7420 10000000 0100 0100 112b0000 112b0000 0100 0800 64617461 04000000 80ff8000';

const fromHex = (text: string): Uint8Array => Uint8Array.fromHex(text.replaceAll(' ', ''));

/** An executable with a packed datafile appended as a chunk, as Allegro's exedat leaves one. */
function withDatafile(datafile: Buffer): Buffer {
  const word = (value: number): Uint8Array => fromHex(value.toString(16).padStart(8, '0'));
  const contents = unpackAll(datafile.subarray(4));
  const { length } = contents;
  return Buffer.concat([word(length), word(length), contents, Buffer.from('slh+'), word(length + 16)]);
}

function fillDisk(folder: string, disk: string): void {
  cpSync(folder, disk, { recursive: true });
  writeFileSync(join(disk, 'song.mid'), fromHex(SONG));
  writeFileSync(join(disk, 'beep.wav'), fromHex(BEEP));
  writeFileSync(join(disk, 'program'), withDatafile(readFileSync(join(folder, 'example.dat'))));
}

export function examples(): Subject[] {
  const folder = inPackage('allegro4.4', 'examples');
  const names = globSync(join(folder, '*.c')).map((path) => basename(path, '.c'));
  return names
    .filter((name) => !UNSUPPORTED.includes(name))
    .sort()
    .map((name) => ({
      name,
      input: script(450, STEPS[name] ?? WATCH),
      args: ARGS[name],
      prepare(disk) {
        fillDisk(folder, disk);
        return { source: join(folder, `${name}.c`) };
      },
    }));
}
