// Assertions and a trace log.

import { onExit } from '../core/lifecycle.ts';
import type { Flag } from '../core/types.ts';
import { host } from '../core/host.ts';
import { attempt } from '../files/failure.ts';
import { resolveWritable } from '../files/paths.ts';
import { sprintf } from '../text/format.ts';

/** As in C, `ASSERT` and `TRACE` do nothing unless the program defines this: `globalThis.DEBUGMODE = true`. */
declare const DEBUGMODE: unknown;

/** Sees a message first, and gives true if it has dealt with it. */
type Handler = ((message: string) => Flag) | null;

const LOG_FILE = '/allegro.log';

/** The disk takes whole files, so past this length the log is saved only as it grows by a sixteenth. */
const ALWAYS_SAVED = 16_384;

let assertHandler: Handler = null;
let traceHandler: Handler = null;
let log = '';
let savedLength = 0;

function saveLog(): void {
  attempt('al_trace', LOG_FILE, () =>
    host.disk.write(resolveWritable(LOG_FILE), new TextEncoder().encode(log)),
  );
  savedLength = log.length;
}

function failAssertion(message: string): void {
  if (!assertHandler?.(message)) throw new Error(message);
}

/** Reports a failed assertion: it throws, unless the registered handler deals with it. */
export function al_assert(file: string, line: number): void {
  failAssertion(`Assert failed at line ${line | 0} of ${file}`);
}

/** Adds a `printf` message to allegro.log, unless the registered handler deals with it. */
export function al_trace(format: string, ...values: unknown[]): void {
  const message = sprintf(format, ...values);
  if (traceHandler?.(message)) return;
  log += message;
  if (log.length < ALWAYS_SAVED || log.length > savedLength + savedLength / 16) saveLog();
  else onExit(saveLog);
}

/** Fails like `al_assert` if a condition is false, once the program has set `globalThis.DEBUGMODE`. */
export function ASSERT(condition: unknown): void {
  if (typeof DEBUGMODE !== 'undefined' && !condition) failAssertion('Assert failed');
}

/** `al_trace`, once the program has set `globalThis.DEBUGMODE`. */
export function TRACE(format: string, ...values: unknown[]): void {
  if (typeof DEBUGMODE !== 'undefined') al_trace(format, ...values);
}

/** Has a function see each failed assertion. If it gives true, the program carries on. */
export function register_assert_handler(handler: Handler): void {
  assertHandler = handler;
}

/** Has a function see each trace message. If it gives true, the message is not logged. */
export function register_trace_handler(handler: Handler): void {
  traceHandler = handler;
}
