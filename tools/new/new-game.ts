// Writes a small playable game, with its test and its first golden.

import { execSync } from 'node:child_process';
import {
  lstatSync,
  mkdirSync,
  mkdtempDisposableSync,
  readFileSync,
  readdirSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encodePng } from '../runner/png.ts';
import { run } from '../testing/run.ts';
import { PLAY, projectFiles } from './project-files.ts';

/** The game keeps its own copy of this very mode13h, so it installs the same anywhere, however this one came. */
const LIBRARY = 'vendor/mode13h.tgz';

function packLibrary(): Uint8Array {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'mode13h-'));
  execSync('npm pack --ignore-scripts --silent', {
    cwd: dirname(fileURLToPath(import.meta.resolve('mode13h/package.json'))),
    env: { ...process.env, npm_config_pack_destination: scratch.path },
  });
  return readFileSync(join(scratch.path, readdirSync(scratch.path)[0]));
}

async function firstGolden(game: string): Promise<Uint8Array> {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'mode13h-'));
  writeFileSync(join(scratch.path, 'game.ts'), game);
  const { shots } = await run(join(scratch.path, 'game.ts'), { input: PLAY, disk: scratch.path });
  return encodePng(shots.caught);
}

/** A name that npm accepts. A built game keeps its saves under it, so it must differ from every other game's. */
function packageName(folder: string): string {
  const words = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['game'];
  return [...words, crypto.randomUUID().slice(0, 8)].join('-');
}

/** Gives the paths that it wrote. If any is taken, it writes none. */
export async function newGame(folder: string): Promise<string[]> {
  const texts = projectFiles(packageName(folder), `file:${LIBRARY}`);
  const files = {
    ...texts,
    'test/golden/caught.png': await firstGolden(texts['game.ts']),
    [LIBRARY]: packLibrary(),
  };
  const taken = Object.keys(files).filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
  if (taken.length > 0) throw new Error(`${folder} already has ${taken.join(', ')}; nothing was written`);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents, { flag: 'wx' });
  }
  return Object.keys(files);
}
