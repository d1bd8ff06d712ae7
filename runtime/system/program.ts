import { type Host, connect } from '../core/host.ts';
import { argv } from './arguments.ts';
import { exit } from './init.ts';
import { pinGlobals } from './pin.ts';

/** Plugs the machine into a host. */
export function boot(host: Host): void {
  connect(host);
  argv.push(...host.args);
}

/**
 * Runs a program to its end, which is a call of `host.exit`. It replaces `Math.random`, `Date` and
 * `performance`, so a host that needs the real time takes `performance` beforehand.
 */
export function runProgram(host: Host, main: () => void, { seed }: { seed: number }): never {
  boot(host);
  pinGlobals(seed);
  main();
  return exit(0);
}
