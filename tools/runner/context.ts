// A clean JavaScript world for one run of a program.

import { Console } from 'node:console';
import { createRequire } from 'node:module';
import { Writable } from 'node:stream';
import { type Context, constants, createContext } from 'node:vm';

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

export function createWorld(print: (text: string, isError: boolean) => void, globals: object): Context {
  const stream = (isError: boolean): Writable =>
    new Writable({
      decodeStrings: false,
      write(text: string, _encoding, done): void {
        print(text, isError);
        done();
      },
    });
  // An ordinary global object is as fast as any other; a contextified one calls into C++ for each name.
  const world = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });
  for (const name of WEB_GLOBALS) world[name] = globalThis[name];
  for (const name of NEVER_RUN) world[name] = (): number => 0;
  // Loading it takes milliseconds, and only a write to a real disk needs it.
  Object.defineProperty(world, 'crypto', { get: () => crypto });
  const console = new Console({ stdout: stream(false), stderr: stream(true), ignoreErrors: false });
  return Object.assign(world, { console, require }, globals);
}
