// The 3D routines come in fixed point and in C's `float`. Each is written once, over one of these.
// Both round after every step, so the order of a formula's steps is part of its result.

import { ONE, fixdiv, fixmul, fixsqrt } from './fixed.ts';
import { fixcos, fixsin } from './trig.ts';

export interface Arithmetic {
  readonly one: number;
  /** Rounds or wraps a sum or an argument to what the type can hold. */
  readonly of: (value: number) => number;
  readonly mul: (a: number, b: number) => number;
  /** `a / b`, as projecting and normalising do it. */
  readonly over: (a: number, b: number) => number;
  readonly length: (x: number, y: number, z: number) => number;
  /** Of an angle of 256 to the turn. */
  readonly sin: (angle: number) => number;
  readonly cos: (angle: number) => number;
}

const { fround } = Math;

export function radians(angle: number): number {
  return (angle * Math.PI) / 128;
}

/** `a + b + c`, from the left. */
export function sum({ of }: Arithmetic, a: number, b: number, c: number): number {
  return of(of(a + b) + c);
}

export const FIXED: Arithmetic = {
  one: ONE,
  of: (value) => value | 0,
  mul: fixmul,
  over: fixdiv,
  // Eight bits are dropped first, so that the squares fit.
  length: (x, y, z) => fixsqrt(fixmul(x >> 8, x >> 8) + fixmul(y >> 8, y >> 8) + fixmul(z >> 8, z >> 8)) << 8,
  sin: fixsin,
  cos: fixcos,
};

export const FLOAT: Arithmetic = {
  one: 1,
  of: (value) => fround(value),
  mul: (a, b) => fround(fround(a) * fround(b)),
  over: (a, b) => fround(fround(a) * fround(1 / fround(b))),
  length: (x, y, z) => fround(Math.sqrt(sum(FLOAT, FLOAT.mul(x, x), FLOAT.mul(y, y), FLOAT.mul(z, z)))),
  sin: (angle) => fround(Math.sin(radians(fround(angle)))),
  cos: (angle) => fround(Math.cos(radians(fround(angle)))),
};
