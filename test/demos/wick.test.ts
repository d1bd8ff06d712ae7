// Wick's pictures are the game's own and not Allegro's behaviour, so these goldens come from mode13h.
// After a deliberate change to the game, `npx vitest run test/demos -u` rewrites them.

import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'mode13h/testing';
import 'mode13h/vitest';
import { expect, test } from 'vitest';
import { placesOf } from '../../demos/wick/terrain.ts';
import { reachablePlaces } from './wick-explorer.ts';

const FOLDER = join(import.meta.dirname, '../../demos/wick');

/** A level whose beacon is within reach of its start. */
const WON_AT_ONCE = [...Array<string>(12).fill('.'), '.@B', '#', '#']
  .map((row) => row.padEnd(20, row[0]))
  .join('\n');

/** Plays with no saved options or scores, whatever is in the folder. */
function play(commands: string, files: Record<string, string | Uint8Array> = {}) {
  const input = `wait 1500, ${commands}, quit`.split(/,\s*/).join('\n');
  return run(join(FOLDER, 'main.ts'), {
    disk: FOLDER,
    input,
    files: { 'wick.cfg': '', ...files },
    seed: 1,
    timeout: 30_000,
  });
}

function expectGoldens({ shots }: Awaited<ReturnType<typeof play>>): void {
  for (const [name, shot] of Object.entries(shots)) expect(shot).toMatchGolden(`golden/wick-${name}.png`);
}

test('the options are saved', async () => {
  const result = await play(
    'shot title, key DOWN, key ENTER, wait 400, key LEFT, key S, wait 400, shot options, key ENTER, wait 200',
  );
  expectGoldens(result);
  expect(Buffer.from(result.files['wick.cfg']).toString()).toMatch(/music = 6\s+effects = 8\s+shakes = 0/);
});

test('a high score is there on the next run', async () => {
  const played =
    await play(`key ENTER, wait 800, keydown RIGHT, wait 850, keydown SPACE, wait 400, keyup SPACE,
    wait 600, keydown SPACE, wait 300, shot wood, keyup SPACE, keyup RIGHT, key ESC, wait 400, key G, wait 400, type Ada, key ENTER, wait 100`);
  expectGoldens(played);
  expectGoldens(await play('key UP, key UP, key ENTER, wait 200, shot scores', played.files));
});

test('a lit beacon leads to the next level', async () => {
  const win = 'wait 800, keydown RIGHT, wait 300, keyup RIGHT, wait 2700';
  const walk = 'keydown RIGHT, wait 300, keydown SPACE, wait 350';
  const files = { 'data/wood.txt': WON_AT_ONCE };
  expectGoldens(await play(`key ENTER, ${win}, ${walk}, shot cave`, files));
  expectGoldens(
    await play(`key ENTER, ${win}, ${win}, ${walk}, shot town`, { ...files, 'data/cave.txt': WON_AT_ONCE }),
  );
});

test('the game ends with its last life', async () => {
  const pit = WON_AT_ONCE.replaceAll(/[#B]/g, '.');
  expectGoldens(await play('key ENTER, wait 12000, shot over', { 'data/wood.txt': pit }));
});

test.each(globSync('*.txt', { cwd: join(FOLDER, 'data') }))('every prize of %s can be reached', (name) => {
  const map = readFileSync(join(FOLDER, 'data', name), 'utf8')
    .trim()
    .split('\n');
  const places = reachablePlaces(map);
  const prizes = ['*', 'L', 'B'].flatMap((tile) => placesOf(map, tile));
  expect(placesOf(map, 'B')).toHaveLength(1);
  expect(prizes.filter(({ x, y }) => !places.some((at) => Math.hypot(at.x - x, at.y - y) < 13))).toEqual([]);
});
