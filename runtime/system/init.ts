// Starting and ending: Allegro itself, and the program.

import { errorVariables } from '../core/errors.ts';
import { host } from '../core/host.ts';
import { shutDown, startUp } from '../core/lifecycle.ts';

const exitHandlers: (() => unknown)[] = [];

/** Starts Allegro. Call it before anything else. Gives 0. */
export function allegro_init(): number {
  errorVariables.allegro_error = '';
  startUp();
  return 0;
}

/** The longer form of `allegro_init`. There is one system driver, so its arguments make no difference. */
export function install_allegro(_system?: number, _errno?: unknown, _atexit?: unknown): number {
  return allegro_init();
}

/** Stops all that was installed and leaves the graphics mode. `exit` does this too. */
export function allegro_exit(): void {
  shutDown();
}

/** Has `exit`, or the end of the program, call a function. The last one added runs first. Gives 0. */
export function atexit(handler: () => unknown): number {
  exitHandlers.push(handler);
  return 0;
}

/** Ends the program with a status, as `return` from C's `main` does. */
export function exit(status = 0): never {
  for (let handler; (handler = exitHandlers.pop());) handler();
  shutDown();
  return host.exit(status & 0xff);
}
