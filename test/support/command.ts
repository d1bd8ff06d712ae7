// Runs the `mode13h` command from source.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './folders.ts';

const COMMAND = join(ROOT, 'tools/cli/main.ts');

/** Runs `mode13h` to its end. */
export function runCommand(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8', timeout: 100_000 });
}
