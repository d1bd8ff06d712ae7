// Names the C function in which a program failed, from the engine's stack trace.

import { MAIN, MODULE_NAME } from './abi.ts';

const MAX_CALLERS = 8;

/** V8 writes `at program.wasm.name (`, and Firefox `program.wasm.name@`. */
const C_FRAME = /* @__PURE__ */ new RegExp(
  String.raw`${RegExp.escape(MODULE_NAME)}\.\$?([\w$.]+)(?: \(|@)`,
  'g',
);

/** What the engine's own words mean for a C program. */
const CAUSES: [RegExp, string][] = [
  [/out of bounds|outside the bounds/, 'bad pointer: an address outside the memory was used'],
  [/divide by zero|remainder by zero/, 'division by zero'],
  [/unreachable/, 'the program aborted'],
  [/call stack|too much recursion/, 'stack overflow'],
];

/** Keeps enough of each stack to reach from deep in the library down to C. */
export function keepLongStacks(): void {
  Object.assign(Error, { stackTraceLimit: 64 });
}

/** The error, with the C functions that were running added to its message. */
export function blameC(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const names = Array.from(error.stack?.matchAll(C_FRAME) ?? [], ([, name]) =>
    name === MAIN ? 'main' : name,
  );
  if (names.length === 0) return error;
  const isTrap = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
  const cause = (isTrap && CAUSES.find(([words]) => words.test(error.message))?.[1]) || error.message;
  const callers = [...new Set(names)].slice(0, MAX_CALLERS).join(', called from ');
  return new Error(`${cause}\n  in the C function ${callers}`);
}
