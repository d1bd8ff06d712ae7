// Finds the program's own line behind a position in its bundle.

import { resolve } from 'node:path';
import { LEAST_UPPER_BOUND, TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import { isLibraryFile } from './library.ts';

/** A place in a bundle. Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** The first of these positions that is in the program rather than the library, as `game.ts:12:3`. */
export function locatePositions(positions: Iterable<Position>, map: string): string | undefined {
  const trace = new TraceMap(map);
  for (const position of positions) {
    const needle = { line: position.line, column: position.column - 1 };
    const found = originalPositionFor(trace, needle);
    const { source, line, column } = found.source
      ? found
      : originalPositionFor(trace, { ...needle, bias: LEAST_UPPER_BOUND });
    if (source === null) continue;
    const file = decodeURIComponent(source);
    const isProgram =
      /\.[cm]?[jt]sx?$/.test(file) && !file.includes('node_modules/') && !isLibraryFile(resolve(file));
    if (isProgram) return `${file}:${line}:${column + 1}`;
  }
  return undefined;
}

/** The innermost line of the program in a stack from V8 or Firefox. `script` is in its bundle's URL. */
export function locate(stack: string, map: string, script = 'program'): string | undefined {
  const frames = stack.matchAll(/(?:^\s+at |@).*?([^/\\\s(]*):(\d+):(\d+)\)?$/gm);
  const inBundle = frames.filter(([, file]) => file.includes(script));
  return locatePositions(
    inBundle.map(([, , line, column]) => ({ line: Number(line), column: Number(column) })),
    map,
  );
}
