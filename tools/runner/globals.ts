// The globals that a program has beyond the language's own.

import { Console } from 'node:console';
import { createRequire } from 'node:module';
import { Writable } from 'node:stream';

/** What a program has beyond the language, as it would in a browser's Worker. */
const WEB_GLOBALS = [
  'TextDecoder',
  'TextEncoder',
  'URL',
  'URLSearchParams',
  'atob',
  'btoa',
  'structuredClone',
] as const;

/** Nothing asynchronous runs while a program blocks, and it blocks until it ends. */
const NEVER_RUN = ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval', 'queueMicrotask'];

const require = createRequire(import.meta.url);

export function equip(world: Record<string, unknown>, print: (text: string, isError: boolean) => void): void {
  const stream = (isError: boolean): Writable =>
    new Writable({
      decodeStrings: false,
      write(text: string, _encoding, done): void {
        print(text, isError);
        done();
      },
    });
  for (const name of WEB_GLOBALS) world[name] = globalThis[name];
  for (const name of NEVER_RUN) world[name] = (): number => 0;
  // Loading it takes milliseconds, and only a write to a real disk needs it.
  Object.defineProperty(world, 'crypto', { get: () => crypto, configurable: true });
  const console = new Console({ stdout: stream(false), stderr: stream(true), ignoreErrors: false });
  Object.assign(world, { console, require });
}
