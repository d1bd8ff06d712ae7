// Lets time pass in loops that wait and call nothing, like `while (ticks === 0);`. Each turn of one
// counts as its first read of a volatile, and any further reads count too, as they all do in C. Only those
// loops are touched, since counting slows a hot loop.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import type { Node } from 'oxc-parser';
import { isLibraryFile, libraryModule } from './library.ts';
import { type Loop, type ModuleFacts, scanModule } from './scan.ts';
import { findWaitingLoops } from './waits.ts';

const COUNT = '__mode13hPassRead';
const AFTER = '__mode13hAfter';

interface Module {
  readonly path: string;
  readonly text: string;
  readonly facts: ModuleFacts;
}

/** What a relative import may leave out or spell otherwise, as esbuild resolves it. */
function resolveImport(specifier: string, importer: string): string | undefined {
  const path = resolve(dirname(importer), specifier);
  const guesses = [
    path,
    `${path}.ts`,
    `${path}.js`,
    path.replace(/js$/, 'ts'),
    `${path}/index.ts`,
    `${path}/index.js`,
  ];
  const found = guesses.find(
    (guess) => /\.[cm]?[jt]s$/.test(guess) && statSync(guess, { throwIfNoEntry: false })?.isFile(),
  );
  return found && realpathSync(found);
}

/** The program's own modules: those that it reaches by relative imports. */
function scanProgram(entry: string): Module[] {
  const modules: Module[] = [];
  const paths = new Set([entry]);
  for (const path of paths) {
    const text = readFileSync(path, 'utf8');
    const facts = scanModule(path, text);
    modules.push({ path, text, facts });
    for (const specifier of facts.imports.filter((name) => name.startsWith('.'))) {
      const imported = resolveImport(specifier, path);
      if (imported && !isLibraryFile(imported)) paths.add(imported);
    }
  }
  return modules;
}

type Insertion = [at: number, code: string];

function countTurn({ node: { test, body } }: Loop): Insertion[] {
  if (test) return [[test.start, `${COUNT}(), `]];
  return [
    [body.start, `{ ${COUNT}(); `],
    [body.end, '}'],
  ];
}

/** A call, since a statement that began with a bracket would join a line before it that has no semicolon. */
function countRead({ start, end }: Node): Insertion[] {
  return [
    [start, `${AFTER}(${COUNT}(), `],
    [end, ')'],
  ];
}

/** Nothing moves to another line, so that errors keep their place. */
function instrument(text: string, insertions: Insertion[]): string {
  for (const [at, code] of insertions.toSorted(([a], [b]) => a - b).reverse())
    text = text.slice(0, at) + code + text.slice(at);
  return `${text}\nimport { passRead as ${COUNT} } from ${JSON.stringify(libraryModule('runtime/time/clock'))};
function ${AFTER}(_, value) { return value; }`;
}

/** A filter for one path. esbuild's patterns are Go's, which cannot read what `RegExp.escape` writes. */
function exactly(path: string): RegExp {
  return new RegExp(`^${path.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`);
}

/** An `await` would never resume, and the program would end there as if it had finished. */
function refuseAwait({ path, text, facts }: Module): void {
  if (facts.awaits.length === 0) return;
  const lines = text.slice(0, facts.awaits[0]).split('\n');
  const place = `${relative('.', path)}:${lines.length}:${lines.at(-1)!.length + 1}`;
  throw new Error(`${place}: a program cannot await: calls such as rest and readkey block, as they do in C`);
}

/** An esbuild plugin for the program whose main module is `entry`. */
export function waitingLoops(entry: string): Plugin {
  const main = realpathSync(entry);
  const modules = scanProgram(main);
  modules.forEach(refuseAwait);
  const waiting = findWaitingLoops(modules.map(({ facts }) => facts));
  return {
    name: 'waiting-loops',
    setup(plugin): void {
      // Resolved here, the program is kept even if its package says that it has no side effects.
      plugin.onResolve({ filter: exactly(entry) }, () => ({ path: main }));
      for (const { path, text, facts } of modules) {
        const insertions = facts.loops.flatMap((loop) => {
          const reads = waiting.get(loop);
          if (!reads) return [];
          const [opening, ...closing] = countTurn(loop);
          return [opening, ...reads.slice(1).flatMap(countRead), ...closing];
        });
        if (insertions.length === 0) continue;
        plugin.onLoad({ filter: exactly(path), namespace: 'file' }, () => ({
          contents: instrument(text, insertions),
          loader: 'default',
        }));
      }
    },
  };
}
