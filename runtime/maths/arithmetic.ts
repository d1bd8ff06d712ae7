// The 3D routines come in fixed point and in C's `float`. Each is written once, over one of these.
// Both round after every step, so the order of a formula's steps is part of its result.

import { ONE, fixdiv, fixmul, fixsqrt } from './fixed.ts';
import { fixcos, fixsin } from './trig.ts';

export interface Arithmetic {
  readonly one: number;
  /** Rounds or wraps a sum or an argument to what the type can hold. */
  readonly of: (value: number) => number;
  readonly mul: (a: number, b: number) => number;
  readonly dot: (x1: number, y1: number, z1: number, x2: number, y2: number, z2: number) => number;
  /** `a / b`, as projecting and normalising do it. */
  readonly over: (a: number, b: number) => number;
  readonly length: (x: number, y: number, z: number) => number;
  /** Of an angle of 256 to the turn. */
  readonly sin: (angle: number) => number;
  readonly cos: (angle: number) => number;
}

const fround = Math.fround;

export function radians(angle: number): number {
  return (angle * Math.PI) / 128;
}

export const FIXED: Arithmetic = {
  one: ONE,
  of: (value) => value | 0,
  mul: fixmul,
  dot: (x1, y1, z1, x2, y2, z2) => (fixmul(x1, x2) + fixmul(y1, y2) + fixmul(z1, z2)) | 0,
  over: fixdiv,
  // Eight bits are dropped first, so that the squares fit.
  length: (x, y, z) => fixsqrt(FIXED.dot(x >> 8, y >> 8, z >> 8, x >> 8, y >> 8, z >> 8)) << 8,
  sin: fixsin,
  cos: fixcos,
};

export const FLOAT: Arithmetic = {
  one: 1,
  of: fround,
  mul: (a, b) => fround(fround(a) * fround(b)),
  // Spelt out, since the engine would stop inlining long before it reached every `mul`.
  dot: (x1, y1, z1, x2, y2, z2) =>
    fround(
      fround(fround(fround(x1) * fround(x2)) + fround(fround(y1) * fround(y2))) +
        fround(fround(z1) * fround(z2)),
    ),
  over: (a, b) => fround(fround(a) * fround(1 / fround(b))),
  length: (x, y, z) => fround(Math.sqrt(FLOAT.dot(x, y, z, x, y, z))),
  sin: (angle) => fround(Math.sin(radians(fround(angle)))),
  cos: (angle) => fround(Math.cos(radians(fround(angle)))),
};
