// The virtual clock, as C's library tells it.

import { host } from '../core/host.ts';
import type { Ref } from '../core/types.ts';
import { now } from '../time/clock.ts';

/** The units of `clock` in a second. */
export const CLOCKS_PER_SEC = 1_000_000;

/** The virtual date, in seconds since 1970. Headless, it starts at 2000-01-01. */
export function time(out: Ref<number> | null = null): number {
  const seconds = Math.floor((host.startTime + now) / 1000);
  if (out) out.value = seconds;
  return seconds;
}

/** The virtual time since the program started, in units of `CLOCKS_PER_SEC`. */
export function clock(): number {
  return now * (CLOCKS_PER_SEC / 1000);
}
