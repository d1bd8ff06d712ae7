// How quickly a headless run starts, and what a test's `run` costs beside the reference.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../../tools/testing/index.ts';
import { GOLDEN_PROGRAMS } from '../../programs/programs.ts';
import { ROOT, disposableFolder } from '../../support/folders.ts';
import type { Figure } from '../types.ts';

const ROUNDS = 15;

const HELLO = `import { GFX_AUTODETECT, allegro_init, font, screen, set_gfx_mode, textout_ex } from 'mode13h';
allegro_init();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
textout_ex(screen, font, 'Hello, world!', 8, 8, 15, -1);`;

const clock = (): number => performance.timeOrigin + performance.now();

/** The median milliseconds of each task, taken in turns. A task may say when its work really started. */
async function race(...tasks: (() => unknown)[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = clock();
      const result = await task();
      times[index].push(clock() - (typeof result === 'number' ? result : start));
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

async function playthrough(disk: string): Promise<Figure[]> {
  const { folder, input } = GOLDEN_PROGRAMS.find(({ name }) => name === 'demos/paint')!;
  const play = (script: string) => run(join(folder, 'program.ts'), { input: script, disk });
  function reference(): number {
    using empty = disposableFolder();
    const args = [join(folder, 'program.c'), join(folder, 'input.txt'), empty.path + '/.shots'];
    const env = { ...process.env, REFERENCE_SAY_START: '1' };
    return (
      1000 *
      Number.parseFloat(
        execFileSync(join(ROOT, 'test/reference/run'), args, { cwd: empty.path, env, encoding: 'utf8' }),
      )
    );
  }
  const [native, ours, brief, idle] = await race(
    reference,
    () => play(input),
    () => play('wait 500\nquit'),
    () => play('wait 600000\nquit'),
  );

  const memory: number[] = [];
  for (let count = 0; count < 1000; count++) {
    await play('wait 500\nshot a\nquit');
    memory.push(process.memoryUsage.rss() / 2 ** 20);
  }
  const growth = Math.max(...memory.slice(-250)) - Math.max(...memory.slice(0, 250));
  return [
    { name: 'a warm `run` of the paint playthrough', value: ours, unit: 'ms' },
    {
      name: 'the same against the reference, as compiled C',
      value: native / ours,
      unit: 'x the speed',
      atLeast: 2,
    },
    { name: 'what ten idle minutes in a dialog add to a `run`', value: idle - brief, unit: 'ms' },
    {
      name: 'peak memory in the last 250 of 1,000 runs, less the first 250',
      value: growth,
      unit: 'MB',
      atMost: 20,
    },
  ];
}

export default async function measure(): Promise<Figure[]> {
  using folder = disposableFolder();
  using disk = disposableFolder();
  return [...(await startUp(folder.path)), ...(await playthrough(disk.path))];
}
