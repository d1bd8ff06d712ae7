// Lets time pass in loops that wait and call nothing, like `while (ticks === 0);`. Each turn of one
// counts as its first read of a volatile, and any further reads count too, as they all do in C. Only those
// loops are touched, since counting slows a hot loop.

import type { Plugin } from 'esbuild';
import type { Node } from 'oxc-parser';
import { libraryModule } from './library.ts';
import { scanProgram } from './modules.ts';
import type { Loop } from './scan.ts';
import { findWaitingLoops } from './waits.ts';

const COUNT = '__mode13hPassRead';
const AFTER = '__mode13hAfter';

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

/** An esbuild plugin for the program whose main module is `entry`. */
export function waitingLoops(entry: string): Plugin {
  const modules = scanProgram(entry);
  const waiting = findWaitingLoops(modules.map(({ facts }) => facts));
  return {
    name: 'waiting-loops',
    setup(plugin): void {
      // Resolved here, the program is kept even if its package says that it has no side effects.
      plugin.onResolve({ filter: exactly(entry) }, () => ({ path: modules[0].path }));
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
