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

/** A date in parts, as C's `struct tm`. */
export interface tm {
  tm_sec: number;
  tm_min: number;
  tm_hour: number;
  /** The day of the month, from 1. */
  tm_mday: number;
  /** The month, from 0. */
  tm_mon: number;
  /** Years since 1900. */
  tm_year: number;
  /** The day of the week, from 0 for Sunday. */
  tm_wday: number;
  /** The day of the year, from 0. */
  tm_yday: number;
  tm_isdst: number;
}

const MS_PER_DAY = 86_400_000;

/** Splits a result of `time`, or a `Ref` to one, into its parts. The machine's time zone is UTC. */
export function localtime(seconds: number | Ref<number>): tm {
  const date = new Date(Math.trunc(typeof seconds === 'number' ? seconds : seconds.value) * 1000);
  const year = date.getUTCFullYear();
  return {
    tm_sec: date.getUTCSeconds(),
    tm_min: date.getUTCMinutes(),
    tm_hour: date.getUTCHours(),
    tm_mday: date.getUTCDate(),
    tm_mon: date.getUTCMonth(),
    tm_year: year - 1900,
    tm_wday: date.getUTCDay(),
    tm_yday: Math.floor((date.getTime() - Date.UTC(year)) / MS_PER_DAY),
    tm_isdst: 0,
  };
}
