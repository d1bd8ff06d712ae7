import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodePng } from '../../tools/runner/png.ts';
import { runCommand } from '../support/command.ts';
import { PRELUDE, scratchFolder } from '../support/scratch.ts';

const mode13h = (cwd: string, line: string) => runCommand(cwd, ...line.split(' '));

const SAVE = `const file = al.pack_fopen('save.dat', 'w'); al.pack_putc(1, file); al.pack_fclose(file);`;

test('a headless run prints, saves shots, writes real files and gives the status', () => {
  const folder = scratchFolder({
    'game.ts': `${PRELUDE}${SAVE} al.allegro_message('%s\\n', al.argv[1]); al.clear_to_color(al.screen, 1); al.readkey(); al.exit(5);`,
    'play.txt': 'wait 100\nshot blue\nkey A\nshot late',
  });
  const { status, stdout, stderr } = mode13h(
    folder,
    'run game.ts --headless --input play.txt --shots out/shots -- --flag',
  );
  expect([status, stdout, stderr]).toEqual([
    5,
    '--flag\n',
    'mode13h: game.ts ended with status 5 before this shot: late\n',
  ]);
  expect([...decodePng(readFileSync(join(folder, 'out/shots/blue.png'))).rgba.subarray(0, 3)]).toEqual([
    0, 0, 170,
  ]);
  expect(readdirSync(folder)).toContain('save.dat');
});

test('the replay of a recording writes no files, as the recording did not', () => {
  const folder = scratchFolder({ 'game.ts': PRELUDE + SAVE, 'play.txt': 'date 2027-01-01' });
  expect(mode13h(folder, 'run game.ts --headless --input play.txt').status).toBe(0);
  expect(readdirSync(folder)).not.toContain('save.dat');
});

test('--gif has a frame for each picture, and --wav lasts as long as the run', () => {
  const folder = scratchFolder({
    'play.txt': 'wait 1500\nquit',
    'game.ts': `${PRELUDE}for (const color of [1, 1, 4]) al.clear_to_color(al.screen, color), al.rest(500 - (al.clock() / 1000) % 500);`,
  });
  expect(mode13h(folder, 'run game.ts --headless --gif run.gif --wav run.wav --input play.txt').status).toBe(
    0,
  );
  const gif = readFileSync(join(folder, 'run.gif'), 'latin1');
  const delays = gif
    .split('\x21\xf9\x04')
    .slice(1)
    .map((block) => block.charCodeAt(1));
  expect([gif.slice(0, 6), delays]).toEqual(['GIF89a', [2, 98, 50]]);
  expect(readFileSync(join(folder, 'run.wav')).length).toBe(44 + 1.5 * 48_000 * 4);
});

test.for([
  ['run nothing.ts --headless', 'nothing.ts: no such program'],
  ['run --headless', 'name a program'],
  ['run early.ts --headless', 'early.ts:2:1: set_gfx_mode: call allegro_init() first'],
  ['run broken.ts --headless', 'broken.ts:1:5: Expected identifier'],
  ['run early.ts --headless --input bad.txt', 'bad.txt:2: unknown command "wiat"; did you mean wait?'],
  ['run early.ts --headless --input none.txt', 'none.txt'],
  ['run early.ts --input bad.txt', '--input needs --headless'],
  ['run early.ts --headless --timeout soon', '--timeout takes a number'],
  ['rnu', 'did you mean run?'],
])('mode13h %s gives one clear message', ([line, message]) => {
  const folder = scratchFolder({
    'early.ts': `import { set_gfx_mode } from 'mode13h';\nset_gfx_mode(0, 320, 200, 0, 0);`,
    'broken.ts': 'var = 1;',
    'bad.txt': 'wait 1\nwiat 2',
  });
  const { status, stderr } = mode13h(folder, line);
  expect(stderr).toContain(message);
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
});
