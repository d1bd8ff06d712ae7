// Finds the program's own line in a stack from its bundle.

import { resolve } from 'node:path';
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import { isLibraryFile } from './library.ts';

/** A frame as V8 or Firefox writes it: the last part of its URL, its line and its column. */
const FRAME = /(?:^\s*at |@).*?([^/\\\s(]*):(\d+):(\d+)\)?$/gm;

function isProgramFile(file: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(file) && !file.includes('node_modules/') && !isLibraryFile(resolve(file));
}

/** The name of a frame's function, if it is written like one of Allegro's. */
const ALLEGRO_NAME = /^\s*at (?:\w+\.)?([a-z_][a-z\d_]*|[A-Z\d_]+) /;

/**
 * The innermost place in the program rather than the library, as `game.ts:12:3`. `script` is in the bundle's URL.
 * Where a wrong argument made the engine throw inside the library, the name of the call follows.
 */
export function locate(stack: string, map: string, script = 'program'): string | undefined {
  const trace = new TraceMap(map);
  const isEngineError = stack.startsWith('TypeError');
  let call: string | undefined;
  for (const [frame, url, line, column] of stack.matchAll(FRAME)) {
    if (!url.includes(script)) continue;
    const found = originalPositionFor(trace, { line: Number(line), column: Number(column) - 1 });
    if (found.source === null) continue;
    const file = decodeURIComponent(found.source);
    if (isProgramFile(file)) return `${file}:${found.line}:${found.column + 1}${call ? `: ${call}` : ''}`;
    const name = ALLEGRO_NAME.exec(frame)?.[1];
    call = isEngineError && !stack.startsWith(`TypeError: ${name}:`) ? name : undefined;
  }
  return undefined;
}
