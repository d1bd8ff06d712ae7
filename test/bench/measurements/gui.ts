// What the GUI's cases cannot show: a real folder, and the cost of waiting.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { disposableFolder } from '../../support/folders.ts';
import type { Figure, Measurement } from '../types.ts';

const FILES = 10_000;
const TRIES = 3;
const API = new URL('../../../hosts/headless/index.ts', import.meta.url);

/** Both programs close the selector as soon as it has read the folder, and print their processor time. */
const C_SELECTOR = `#include <allegro.h>
  #include <stdio.h>
  #include <time.h>
  /* SYSTEM_NONE has no timers. */
  int install_int(void (*proc)(void), long ms) { return 0; }
  void remove_int(void (*proc)(void)) {}
  static int close_at_once(int msg, DIALOG *d, int c) { return msg == MSG_START ? D_CLOSE : D_O_K; }
  int main(void) {
    char path[1024] = "";
    install_allegro(SYSTEM_NONE, &errno, atexit);
    screen = create_bitmap(320, 200);
    gui_shadow_box_proc = close_at_once;
    clock_t start = clock();
    file_select_ex("", path, NULL, sizeof path, 300, 180);
    printf("%f", (clock() - start) * 1000.0 / CLOCKS_PER_SEC);
  }`;
const TS_SELECTOR = `al.globals.gui_shadow_box_proc = (msg) => (msg === al.MSG_START ? al.D_CLOSE : al.D_O_K);
  al.file_select_ex('', { value: '' }, null, 1024, 300, 180);`;

const TS_WAITING = `al.install_int(() => al.simulate_keypress(27), 600_000);
  al.alert('Still there?', null, null, 'OK', null, 0, 0);`;

function bestMs(cwd: string, command: string, ...args: string[]): number {
  const once = () => Number(execFileSync(command, args, { cwd, encoding: 'utf8' }));
  return Math.min(...Array.from({ length: TRIES }, once));
}

function bestMsInNode(cwd: string, code: string): number {
  const program = `import * as al from '${API.href}';
    al.allegro_init(); al.install_keyboard(); al.install_mouse(); al.set_gfx_mode(0, 320, 200, 0, 0);
    const start = process.threadCpuUsage();
    ${code}
    const { user, system } = process.threadCpuUsage(start);
    console.log(String((user + system) / 1000));`;
  return bestMs(cwd, process.execPath, '--input-type=module', '--eval', program);
}

export default ((): Figure[] => {
  using folder = disposableFolder();
  const { path } = folder;
  for (let i = 0; i < FILES; i++) writeFileSync(join(path, `picture${(i * 7919) % FILES}.pcx`), '');
  const allegro = execFileSync('pkg-config', ['--cflags', '--libs', 'allegro'], { encoding: 'utf8' });
  const flags = `-O2 -w -x c - ${allegro.trim()} -o native`.split(/\s+/);
  execFileSync('cc', flags, { cwd: path, input: C_SELECTOR });
  const speed = bestMs(path, './native') / bestMsInNode(path, TS_SELECTOR);
  return [
    {
      name: 'file_select_ex opens a folder of 10,000 files, against native',
      value: speed,
      unit: 'x',
      atLeast: 1,
    },
    {
      name: 'An alert waits ten virtual minutes, headless',
      value: bestMsInNode(path, TS_WAITING),
      unit: 'ms',
      atMost: 100,
    },
  ];
}) satisfies Measurement;
