// Runs one program on the reference and on mode13h.

import { cpSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { encodePng } from '../../../../tools/runner/png.ts';
import { run } from '../../../../tools/testing/run.ts';
import { type ReferenceResult, runReference } from '../../../reference/reference.ts';
import { disposableFolder } from '../../../support/folders.ts';
import type { Subject } from './subject.ts';

const TIMEOUT_MS = 120_000;

function saveShots(folder: string | undefined, name: string, side: string, { shots }: ReferenceResult): void {
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  for (const [shot, image] of Object.entries(shots)) {
    writeFileSync(join(folder, `${name}-${shot}-${side}.png`), encodePng(image));
  }
}

/** Says how far the two sides agree, and throws if they do not. */
export async function compare(subject: Subject, shotsFolder?: string): Promise<string> {
  const { name, input, args, saves = [] } = subject;
  using work = disposableFolder();
  const [disk, referenceDisk, scratch] = ['disk', 'reference', 'source'].map((folder) =>
    join(work.path, folder),
  );
  for (const folder of [disk, scratch]) mkdirSync(folder);
  const { source, includes = [], defines = [] } = subject.prepare(disk, scratch);
  cpSync(disk, referenceDisk, { recursive: true, preserveTimestamps: true });

  const env = {
    CFLAGS: [...includes.map((folder) => `-I${folder}`), ...defines.map((macro) => `-D${macro}`)].join(' '),
  };
  const expected = runReference(source, { input, args, disk: referenceDisk, env });
  saveShots(shotsFolder, name, 'reference', expected);
  const sources = source.endsWith('.c') ? [source] : globSync(join(source, '*.c')).sort();
  // A program that ends by itself leaves the later shots untaken, which `run` would count as a failure.
  const taken = input.replaceAll(/^shot (.*)$/gm, (line, shot: string) =>
    shot in expected.shots ? line : '',
  );
  const actual = await run(sources, { input: taken, args, disk, includes, defines, timeout: TIMEOUT_MS });
  saveShots(shotsFolder, name, 'mode13h', actual);

  const same = (a: Uint8Array | undefined, b: Uint8Array): boolean =>
    a !== undefined && Buffer.compare(a, b) === 0;
  const shots = Object.keys(expected.shots).sort();
  const differences = [
    ...shots
      .filter((shot) => !same(actual.shots[shot].rgba, expected.shots[shot].rgba))
      .map((shot) => `shot ${shot}`),
    ...saves.filter((file) => !same(actual.files[file], readFileSync(join(referenceDisk, file)))),
    ...(['output', 'status'] as const).filter((part) => !isDeepStrictEqual(actual[part], expected[part])),
  ];
  if (differences.length > 0) throw new Error(`differs in ${differences.join(', ')}`);
  return [`${shots.length} frames`, `${expected.output.length} characters of output`, ...saves].join(', ');
}
