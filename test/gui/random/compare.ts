import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { encodePng } from '../../../tools/runner/png.ts';
import { run } from '../../../tools/testing/run.ts';
import { runReference } from '../../reference/reference.ts';
import { disposableFolder } from '../../support/folders.ts';
import { Dice } from './dice.ts';
import { FILES, makeScene } from './scene.ts';
import { makeScript } from './script.ts';

const CONTEXT_LINES = 6;

function firstDifferentLine(expected: string, actual: string): string | undefined {
  if (expected === actual) return undefined;
  const [theirs, ours] = [expected.split('\n'), actual.split('\n')];
  const index = theirs.concat('').findIndex((line, i) => line !== ours[i]);
  const before = theirs.slice(Math.max(index - CONTEXT_LINES, 0), index);
  return [...before, `Allegro: ${theirs[index]}`, `mode13h: ${ours[index]}`].join('\n');
}

/** Plays a seed's scene on both sides, and describes the first difference. Its evidence goes in `keep`. */
export async function findDifference(
  seed: number,
  steps: number,
  keep?: string,
): Promise<string | undefined> {
  const dice = new Dice(seed);
  const scene = makeScene(dice);
  const input = makeScript(dice, scene, steps);
  using disk = disposableFolder();
  for (const file of scene.call === 'file_select_ex' ? FILES : []) {
    mkdirSync(join(disk.path, dirname(file)), { recursive: true });
    writeFileSync(join(disk.path, file), '');
  }
  const options = { input, args: scene.words.map(String), disk: disk.path };
  const expected = runReference(join(import.meta.dirname, 'player.c'), options);
  const actual = await run(join(import.meta.dirname, 'player.ts'), { ...options, timeout: 60_000 });
  const shot = input
    .match(/(?<=^shot ).*/gm)!
    .find((name) => Buffer.compare(expected.shots[name].rgba, actual.shots[name].rgba));
  const difference = firstDifferentLine(expected.output, actual.output) ?? (shot && `shot ${shot} differs`);
  if (difference && keep) {
    mkdirSync(keep, { recursive: true });
    writeFileSync(join(keep, `${seed}.txt`), `# ${JSON.stringify(scene.words)}\n${input}`);
    if (shot) writeFileSync(join(keep, `${seed}-allegro.png`), encodePng(expected.shots[shot]));
    if (shot) writeFileSync(join(keep, `${seed}-mode13h.png`), encodePng(actual.shots[shot]));
  }
  return difference && `seed ${seed}, ${scene.call}:\n${difference}`;
}
