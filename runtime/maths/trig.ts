// Fixed-point trigonometry. A full turn is 256, and results come from tables in steps of a half.

import { allegro_errno } from '../core/errors.ts';
import { ONE, type fixed, fixdiv, ftofix, outsideDomain } from './fixed.ts';

const QUARTER_TURN = 0x40_0000;
const HALF_TURN = 0x80_0000;

/** Allegro's name for `Math.PI`. */
export const AL_PI: number = Math.PI;

/** Multiply an angle by this, with `fixmul`, to get radians. */
export const fixtorad_r: fixed = 1608;

/** Multiply radians by this, with `fixmul`, to get an angle of 256 to the turn. */
export const radtofix_r: fixed = 2_670_177;

function table(length: number, valueAt: (step: number) => fixed): Int32Array {
  return new Int32Array(length).map((_, step) => valueAt(step));
}

const radians = (step: number): number => (step * Math.PI) / 256;

const COSINES = /* @__PURE__ */ table(512, (step) => ftofix(Math.cos(radians(step))));
// Allegro puts the pole, at a quarter turn, on the negative side.
const TANGENTS = /* @__PURE__ */ table(256, (step) =>
  step === 128 ? -0x7fff_ffff : ftofix(Math.tan(radians(step))),
);
const ARC_COSINES = /* @__PURE__ */ table(513, (step) => ftofix((Math.acos(step / 256 - 1) * 128) / Math.PI));

function nearestStep(angle: fixed): number {
  return ((angle | 0) + 0x4000) >> 15;
}

/** The cosine of an angle, of which 256 make a turn. */
export function fixcos(angle: fixed): fixed {
  return COSINES[nearestStep(angle) & 511];
}

/** The sine of an angle, of which 256 make a turn. */
export function fixsin(angle: fixed): fixed {
  return COSINES[(nearestStep(angle) - 128) & 511];
}

/** The tangent of an angle, of which 256 make a turn. */
export function fixtan(angle: fixed): fixed {
  return TANGENTS[nearestStep(angle) & 255];
}

/** The angle, from 0 to 128, whose cosine is `x`. Outside -1 to 1 it gives 0 and `EDOM`. */
export function fixacos(x: fixed): fixed {
  x |= 0;
  return Math.abs(x) > ONE ? outsideDomain() : ARC_COSINES[(x + ONE + 127) >> 8];
}

/** The angle, from -64 to 64, whose sine is `x`. Outside -1 to 1 it gives 0 and `EDOM`. */
export function fixasin(x: fixed): fixed {
  return Math.abs(x | 0) > ONE ? outsideDomain() : QUARTER_TURN - fixacos(x);
}

/** The angle, from -64 to 64, whose tangent is `x`, to within a half. */
export function fixatan(x: fixed): fixed {
  x |= 0;
  // As in Allegro, the answer is the last step that a bisection looks at, which may not be the nearest.
  let low = x < 0 ? -128 : 0;
  let high = low + 127;
  for (;;) {
    const step = (low + high) >> 1;
    const tangent = TANGENTS[step & 255];
    if (x > tangent) low = step + 1;
    else high = step - 1;
    if (x === tangent || low > high) return step << 15;
  }
}

/** The angle, from -128 to 128, of the vector (`x`, `y`). With no length it gives 0 and `EDOM`. */
export function fixatan2(y: fixed, x: fixed): fixed {
  x |= 0;
  y |= 0;
  const vertical = y < 0 ? -QUARTER_TURN : QUARTER_TURN;
  if (x === 0) return y === 0 ? outsideDomain() : vertical;

  // As in Allegro, this clears an earlier error.
  allegro_errno.value = 0;
  const slope = fixdiv(y, x);
  const isTooSteep = allegro_errno.value !== 0;
  allegro_errno.value = 0;
  if (isTooSteep) return vertical;
  return fixatan(slope) + (x > 0 ? 0 : y < 0 ? -HALF_TURN : HALF_TURN);
}
