// Fixed-point arithmetic. A result that does not fit is pinned to the nearest end of the range,
// and `allegro_errno` says so.

import { EDOM, ERANGE } from '../core/errno.ts';
import { allegro_errno } from '../core/errors.ts';

/** A 32-bit integer that counts 65,536ths. */
export type fixed = number;

export const ONE = 0x1_0000;

const LARGEST = 0x7fff_ffff;

function overflow(result: number): number {
  allegro_errno.value = ERANGE;
  return result;
}

export function outsideDomain(): fixed {
  allegro_errno.value = EDOM;
  return 0;
}

/** An integer as a fixed-point number. Past 32,767 it wraps around. */
export function itofix(x: number): fixed {
  return x << 16;
}

/** The integer nearest to a fixed-point number. Halves round up. */
export function fixtoi(x: fixed): number {
  return (x >> 16) + ((x >> 15) & 1);
}

/** The greatest integer that is not above a fixed-point number. */
export function fixfloor(x: fixed): number {
  return x >> 16;
}

/** The least integer that is not below a fixed-point number, up to 32,767. */
export function fixceil(x: fixed): number {
  x |= 0;
  return x > 0x7fff_0000 ? overflow(0x7fff) : (x + 0xffff) >> 16;
}

/** The fixed-point number nearest to `x`. Beyond 32,767 either way, it overflows. */
export function ftofix(x: number): fixed {
  if (Math.abs(x) > 32_767) return overflow(x < 0 ? -LARGEST : LARGEST);
  return (x * 65_536 + (x < 0 ? -0.5 : 0.5)) | 0;
}

/** A fixed-point number as an ordinary one. */
export function fixtof(x: fixed): number {
  return (x | 0) * 2 ** -16;
}

function saturate(sum: number): fixed {
  return sum === (sum | 0) ? sum : overflow(sum < 0 ? -LARGEST : LARGEST);
}

/** `x + y`, with a check for overflow. */
export function fixadd(x: fixed, y: fixed): fixed {
  return saturate((x | 0) + (y | 0));
}

/** `x - y`, with a check for overflow. */
export function fixsub(x: fixed, y: fixed): fixed {
  // As in Allegro, taking the least number from zero wraps around unnoticed.
  return (x | 0) === 0 ? -(y | 0) | 0 : saturate((x | 0) - (y | 0));
}

/** The product of two fixed-point numbers, rounded down. */
export function fixmul(x: fixed, y: fixed): fixed {
  // A double holds every product that is in range exactly.
  const product = (x | 0) * (y | 0) * 2 ** -16;
  return Math.abs(product) <= 0x7fff_ffff
    ? Math.floor(product) | 0
    : overflow(product > 0 ? LARGEST : -LARGEST - 1);
}

/** The quotient of two fixed-point numbers, rounded to the nearest. Dividing by zero overflows. */
export function fixdiv(x: fixed, y: fixed): fixed {
  x |= 0;
  y |= 0;
  return y === 0 ? overflow(x < 0 ? -LARGEST : LARGEST) : ftofix(x / y);
}

/** The square root of a fixed-point number. A negative one gives 0 and `EDOM`. */
export function fixsqrt(x: fixed): fixed {
  return (x | 0) < 0 ? outsideDomain() : ftofix(Math.sqrt(fixtof(x)));
}

/** How far (`x`, `y`) is from the origin, without overflowing on the way. */
export function fixhypot(x: fixed, y: fixed): fixed {
  return ftofix(Math.sqrt(fixtof(x) ** 2 + fixtof(y) ** 2));
}
