// How quickly a headless run starts, and what a test's `run` costs beside the reference.

import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../../tools/testing/index.ts';
import { GOLDEN_PROGRAMS } from '../../programs/programs.ts';
import { ROOT, disposableFolder } from '../../support/folders.ts';
import type { Figure } from '../types.ts';

const ROUNDS = 15;
const WARM_UP_RUNS = 20;

const HELLO = `import { GFX_AUTODETECT, allegro_init, font, screen, set_gfx_mode, textout_ex } from 'mode13h';
allegro_init();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
textout_ex(screen, font, 'Hello, world!', 8, 8, 15, -1);`;

const clock = (): number => performance.timeOrigin + performance.now();

/** The median milliseconds of each task, taken in turns. A task may give its own time. */
async function race(...tasks: (() => unknown)[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = clock();
      const result = await task();
      times[index].push(typeof result === 'number' ? result : clock() - start);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[ROUNDS >> 1]);
}

async function startUp(folder: string): Promise<Figure[]> {
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: folder });
  const hello = () => node(join(ROOT, 'dist/tools/cli/main.js'), 'run', 'hello.ts', '--headless');
  writeFileSync(join(folder, 'hello.ts'), HELLO);
  const [bare, unchanged] = await race(() => node('-e', ''), hello);
  const [edited] = await race(() => (writeFileSync(join(folder, 'hello.ts'), HELLO), hello()));
  return [
    {
      name: "hello-world headless, against `node -e ''`",
      value: unchanged / bare,
      unit: 'x the time',
      atMost: 5,
    },
    { name: 'the same just after an edit, so bundling again', value: edited / bare, unit: 'x the time' },
  ];
}

/** The two with ten shots or more: the first has only stock procs, and the second paints its own picture. */
const PLAYTHROUGHS = ['gui/four-calls', 'demos/paint'];

function player(name: string, emptyDisk: string) {
  const { folder, input, disk = emptyDisk } = GOLDEN_PROGRAMS.find((program) => program.name === name)!;
  return {
    play: (script = input) => run(join(folder, 'program.ts'), { input: script, disk }),
    /** Gives the milliseconds of the compiled program alone, without the reference's shell script. */
    playOnReference: (): number => {
      using copy = disposableFolder();
      using shots = disposableFolder();
      cpSync(disk, copy.path, { recursive: true });
      const args = [join(folder, 'program.c'), join(folder, 'input.txt'), shots.path];
      const options = {
        cwd: copy.path,
        env: { ...process.env, REFERENCE_SAY_START: '1' },
        encoding: 'utf8',
      } as const;
      const output = execFileSync(join(ROOT, 'test/reference/run'), args, options);
      return clock() - 1000 * Number.parseFloat(output);
    },
  };
}

async function playthrough(name: string, emptyDisk: string): Promise<Figure[]> {
  const { play, playOnReference } = player(name, emptyDisk);
  for (let count = 0; count < WARM_UP_RUNS; count++) await play();
  const [native, ours] = await race(
    () => playOnReference(),
    () => play(),
  );
  const [brief, idle] = await race(
    () => play('wait 500\nquit'),
    () => play('wait 600000\nquit'),
  );
  return [
    { name: `${name}: a warm \`run\``, value: ours, unit: 'ms' },
    {
      name: `${name}: against the reference, as compiled C`,
      value: native / ours,
      unit: 'x the speed',
      atLeast: 2,
    },
    { name: `${name}: what ten idle minutes add`, value: idle - brief, unit: 'ms' },
  ];
}

async function memoryGrowth(emptyDisk: string): Promise<Figure> {
  const { play } = player(PLAYTHROUGHS[0], emptyDisk);
  const sizes: number[] = [];
  for (let count = 0; count < 1000; count++) {
    await play();
    sizes.push(process.memoryUsage.rss() / 2 ** 20);
  }
  const value = Math.max(...sizes.slice(-250)) - Math.max(...sizes.slice(0, 250));
  return {
    name: 'peak memory in the last 250 of 1,000 runs, less the first 250',
    value,
    unit: 'MB',
    atMost: 20,
  };
}

export default async function measure(): Promise<Figure[]> {
  using folder = disposableFolder();
  using disk = disposableFolder();
  const figures = await startUp(folder.path);
  for (const name of PLAYTHROUGHS) figures.push(...(await playthrough(name, disk.path)));
  return [...figures, await memoryGrowth(disk.path)];
}
