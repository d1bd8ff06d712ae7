import { inInterrupt, now, pass } from './clock.ts';

/** Waits for `ms` milliseconds, or for one if `ms` is 0. Timers and input go on meanwhile. */
export function rest(ms: number): void {
  pass(Math.max(ms | 0, 1));
}

/** Waits like `rest`, calling `callback` every millisecond. */
export function rest_callback(ms: number, callback: (() => unknown) | null): void {
  ms |= 0;
  if (!callback || ms <= 0 || inInterrupt) return rest(ms);
  for (const until = now + ms; now < until; pass(1)) callback();
}

/** The older name of `rest(0)`. */
export function yield_timeslice(): void {
  rest(0);
}
