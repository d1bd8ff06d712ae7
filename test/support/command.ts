// Runs the `mode13h` command from source.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './folders.ts';

const COMMAND = join(ROOT, 'tools/cli/main.ts');

/** Runs `mode13h` to its end. */
export function runCommand(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8', timeout: 100_000 });
}

/** Starts `mode13h run`, and waits for its address. It is the folder's own if the package is installed there. */
export async function startRun(cwd: string, ...args: string[]) {
  const installed = join(cwd, 'node_modules/.bin/mode13h');
  const child = spawn(
    process.execPath,
    [existsSync(installed) ? installed : COMMAND, 'run', '--no-open', ...args],
    { cwd },
  );
  const exited = once(child, 'close');
  const address = Promise.withResolvers<string>();
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      const url = /http:\S+/.exec((output += text))?.[0];
      if (url) address.resolve(url);
    });
  }
  void exited.then(() => address.reject(new Error(output)));
  return {
    url: await address.promise,
    child,
    exited,
    output: () => output,
    async [Symbol.asyncDispose]() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
