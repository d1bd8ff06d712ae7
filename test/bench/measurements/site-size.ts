// What a player downloads before any assets: the page, the service worker and the program.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { runCommand } from '../../support/command.ts';
import { disposableFolder } from '../../support/folders.ts';
import type { Figure, Measurement } from '../types.ts';

function sizeOf(name: string, program: string, atMost: number): Figure {
  using folder = disposableFolder();
  const { status, stderr } = runCommand(
    folder.path,
    'build',
    join(import.meta.dirname, '../programs', program),
    '--out',
    '.',
  );
  if (status !== 0) throw new Error(stderr);
  const sizes = readdirSync(folder.path).map(
    (file) => gzipSync(readFileSync(join(folder.path, file))).length,
  );
  const value = sizes.reduce((sum, size) => sum + size) / 1024;
  return { name: `${name}: the whole site, gzipped`, value, unit: 'KB', atMost };
}

export default (() => [
  sizeOf('Hello world', 'hello.ts', 27),
  sizeOf('A game with sprites and samples', 'sprites.ts', 47),
]) satisfies Measurement;
