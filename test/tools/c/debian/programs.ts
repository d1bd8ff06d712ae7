// Real programs, each with input that goes well into its use.

import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Subject, inPackage, script } from './subject.ts';

const hold = (key: string, ms: number): string => `keydown ${key}; wait ${ms}; keyup ${key}`;

export const shooter: Subject = {
  name: 'shooter',
  prepare(disk) {
    const source = inPackage('allegro4.4', 'demos/shooter');
    cpSync(join(source, 'demo.dat'), join(disk, 'demo.dat'));
    return { source };
  },
  input: script(
    700,
    `wait 500 | wait 2000 | wait 6000 | key ENTER | key ENTER | wait 3000 | wait 6000 | key SPACE | wait 3000
    | keydown SPACE; wait 2000 | ${hold('LEFT', 900)} | ${hold('RIGHT', 2000)} | ${hold('UP', 3000)} | wait 5000
    | ${hold('LEFT', 1500)} | wait 8000 | wait 10000`,
  ),
};

const overgod: Subject = {
  name: 'overgod',
  prepare(disk) {
    const source = inPackage('overgod');
    for (const folder of ['gfx', 'wavs']) {
      cpSync(join(source, folder), join(disk, 'usr/share/games/overgod', folder), { recursive: true });
    }
    cpSync(join(source, 'overgod.cfg'), join(disk, '.overgod.cfg'));
    return { source };
  },
  input: script(
    700,
    `wait 1000 | key DOWN | key UP | key ENTER | key A | key DOWN | key A | key A | key ENTER | wait 2000
    | keydown A; ${hold('UP', 2000)} | ${hold('LEFT', 700)} | ${hold('UP', 3000)} | ${hold('S', 1000)}
    | ${hold('RIGHT', 1200)} | wait 8000 | ${hold('UP', 4000)} | wait 10000`,
  ),
};

const grabber: Subject = {
  name: 'grabber',
  prepare(disk, scratch) {
    const tools = inPackage('allegro4.4', 'tools');
    for (const name of ['example.dat', 'mysha.pcx'])
      cpSync(join(tools, '../examples', name), join(disk, name));
    // What Allegro's build does: one folder of sources, and a header that joins the plugins' lists.
    const sources = globSync(
      ['grabber.c', 'datedit.c', 'plugins/*.c'].map((pattern) => join(tools, pattern)),
    );
    for (const path of sources) cpSync(path, join(scratch, basename(path)));
    const lists = globSync(join(tools, 'plugins/*.inc')).sort();
    writeFileSync(join(scratch, 'plugins.h'), lists.map((path) => readFileSync(path, 'utf8')).join(''));
    return { source: scratch, includes: [tools, join(tools, 'plugins')] };
  },
  saves: ['example.dat'],
  input: script(
    600,
    `| key CTRL+L | type example.dat; key ENTER | click 80 103 | click 80 111 | click 80 119; click 80 119
    | key CTRL+N | type _2; key ENTER | key CTRL+R; type mysha.pcx; key ENTER | key ENTER | click 80 111; key CTRL+G; move 150 90 | click 150 90
    | key CTRL+P | click 200 220; type AUTH; click 300 245; type me; key ENTER | key ALT+O | key ESC; key ESC
    | key CTRL+S | key ENTER | key ENTER | key CTRL+L; type example.dat; key ENTER | click 80 111`,
  ),
};

export const PROGRAMS: readonly Subject[] = [shooter, overgod, grabber];
