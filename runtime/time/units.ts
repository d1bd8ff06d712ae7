// Timer speeds are in ticks of the PC's timer chip.

/** The ticks in a second. */
export const TIMERS_PER_SECOND = 1_193_181;

/** A millisecond has a whole number of ticks, so timers run a little slow, as in Allegro. */
export const TICKS_PER_MS = 1193;

/** A period in seconds, as a speed for `install_int_ex`. */
export function SECS_TO_TIMER(seconds: number): number {
  return (seconds | 0) * TIMERS_PER_SECOND;
}

/** A period in milliseconds, as a speed for `install_int_ex`. */
export function MSEC_TO_TIMER(ms: number): number {
  return (ms | 0) * TICKS_PER_MS;
}

/** A number of beats a second, as a speed for `install_int_ex`. */
export function BPS_TO_TIMER(beats: number): number {
  return Math.trunc(TIMERS_PER_SECOND / (beats | 0));
}

/** A number of beats a minute, as a speed for `install_int_ex`. */
export function BPM_TO_TIMER(beats: number): number {
  return Math.trunc((60 * TIMERS_PER_SECOND) / (beats | 0));
}
