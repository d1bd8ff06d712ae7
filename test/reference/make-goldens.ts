// `npm run goldens [-- NAME...]`: makes the goldens of test/programs on the real Allegro.

import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../../tools/runner/png.ts';
import { GOLDEN_PROGRAMS, transcript } from '../programs/programs.ts';
import { disposableFolder } from '../support/folders.ts';
import { runReference } from './reference.ts';

const filters = process.argv.slice(2);
const chosen = GOLDEN_PROGRAMS.filter(
  ({ name }) => filters.length === 0 || filters.some((part) => name.includes(part)),
);
if (chosen.length === 0) throw new Error(`No program in test/programs matches ${filters.join(' or ')}`);

for (const { name, folder, input, disk } of chosen) {
  using copy = disposableFolder();
  if (disk) cpSync(disk, copy.path, { recursive: true, dereference: true });
  const result = runReference(join(folder, 'program.c'), { input, disk: copy.path });
  const golden = join(folder, 'golden');
  rmSync(golden, { recursive: true, force: true });
  mkdirSync(golden);
  writeFileSync(join(golden, 'output.txt'), transcript(result));
  for (const [shot, picture] of Object.entries(result.shots))
    writeFileSync(join(golden, `${shot}.png`), encodePng(picture));
  console.log(`${name}: ${Object.keys(result.shots).length} shots`);
}
