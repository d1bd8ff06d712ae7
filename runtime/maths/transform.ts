// Combining matrices, and putting points through them and onto the screen.

import type { Ref } from '../core/types.ts';
import { type Arithmetic, FIXED, FLOAT } from './arithmetic.ts';
import type { fixed } from './fixed.ts';
import type { ConstMatrix, MATRIX, MATRIX_f } from './structs.ts';
import type { Vector } from './vectors.ts';

/** The middle of the viewport, and half of its size, in pixels. */
const viewport = { x: 160, y: 100, halfW: 160, halfH: 100 };

/** The cells of a product, row by row with the translation last, until all of them are known. */
const product = /* @__PURE__ */ new Float64Array(12);

export function setRow(row: number[], x: number, y: number, z: number): void {
  row[0] = x;
  row[1] = y;
  row[2] = z;
}

export function scaleRows(n: Arithmetic, { v }: MATRIX, scale: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const row = v[axis];
    setRow(row, n.mul(row[0], scale), n.mul(row[1], scale), n.mul(row[2], scale));
  }
}

function translate(n: Arithmetic, { t }: MATRIX, x: number, y: number, z: number): void {
  const plus = (a: number, b: number): number => n.of(n.of(a) + n.of(b));
  setRow(t, plus(t[0], x), plus(t[1], y), plus(t[2], z));
}

/** One coordinate of a point that has been through a matrix. */
function coordinate(n: Arithmetic, row: Vector, offset: number, x: number, y: number, z: number): number {
  return n.of(n.dot(x, y, z, row[0], row[1], row[2]) + n.of(offset));
}

function apply(
  n: Arithmetic,
  { v, t }: ConstMatrix,
  x: number,
  y: number,
  z: number,
  xOut: Ref<number>,
  yOut: Ref<number>,
  zOut: Ref<number>,
): void {
  // A loop is inlined once, where three calls would be too much for the engine.
  for (let axis = 0; axis < 3; axis++) product[axis] = coordinate(n, v[axis], t[axis], x, y, z);
  xOut.value = n.of(product[0]);
  yOut.value = n.of(product[1]);
  zOut.value = n.of(product[2]);
}

/** Everything is read before anything is written, so `out` may be either of the others. */
export function multiply(n: Arithmetic, first: ConstMatrix, second: ConstMatrix, out: MATRIX): void {
  const { v, t } = first;
  for (let axis = 0; axis < 3; axis++) {
    const row = second.v[axis];
    for (let column = 0; column < 3; column++) {
      product[3 * axis + column] = n.dot(v[0][column], v[1][column], v[2][column], row[0], row[1], row[2]);
    }
    product[9 + axis] = coordinate(n, row, second.t[axis], t[0], t[1], t[2]);
  }
  for (let axis = 0; axis < 3; axis++) {
    for (let column = 0; column < 3; column++) out.v[axis][column] = n.of(product[3 * axis + column]);
    out.t[axis] = n.of(product[9 + axis]);
  }
}

function project(n: Arithmetic, x: number, y: number, z: number, xOut: Ref<number>, yOut: Ref<number>): void {
  xOut.value = n.of(n.mul(n.over(x, z), viewport.halfW * n.one) + viewport.x * n.one);
  yOut.value = n.of(n.mul(n.over(y, z), viewport.halfH * n.one) + viewport.y * n.one);
}

/** Sets the rectangle that `persp_project` and `persp_project_f` fill. At first it is 320x200. */
export function set_projection_viewport(x: number, y: number, w: number, h: number): void {
  viewport.halfW = (w / 2) | 0;
  viewport.halfH = (h / 2) | 0;
  viewport.x = (x | 0) + viewport.halfW;
  viewport.y = (y | 0) + viewport.halfH;
}

/** Projects a point onto the viewport, as seen from the origin along z with a right angle of view. */
export function persp_project(x: fixed, y: fixed, z: fixed, xOut: Ref<fixed>, yOut: Ref<fixed>): void {
  project(FIXED, x, y, z, xOut, yOut);
}

/** `persp_project` in floating point. */
export function persp_project_f(x: number, y: number, z: number, xOut: Ref<number>, yOut: Ref<number>): void {
  project(FLOAT, x, y, z, xOut, yOut);
}

/** Adds to a matrix's translation. */
export function qtranslate_matrix(m: MATRIX, x: fixed, y: fixed, z: fixed): void {
  translate(FIXED, m, x, y, z);
}

/** `qtranslate_matrix` in floating point. */
export function qtranslate_matrix_f(m: MATRIX_f, x: number, y: number, z: number): void {
  translate(FLOAT, m, x, y, z);
}

/** Scales a matrix, leaving its translation as it is. */
export function qscale_matrix(m: MATRIX, scale: fixed): void {
  scaleRows(FIXED, m, scale);
}

/** `qscale_matrix` in floating point. */
export function qscale_matrix_f(m: MATRIX_f, scale: number): void {
  scaleRows(FLOAT, m, scale);
}

/** Makes `out` do what `first` and then `second` do. It may be one of them. */
export function matrix_mul(first: ConstMatrix, second: ConstMatrix, out: MATRIX): void {
  multiply(FIXED, first, second, out);
}

/** `matrix_mul` in floating point. */
export function matrix_mul_f(first: ConstMatrix, second: ConstMatrix, out: MATRIX_f): void {
  multiply(FLOAT, first, second, out);
}

/** Puts a point through a matrix. */
export function apply_matrix(
  m: ConstMatrix,
  x: fixed,
  y: fixed,
  z: fixed,
  xOut: Ref<fixed>,
  yOut: Ref<fixed>,
  zOut: Ref<fixed>,
): void {
  apply(FIXED, m, x, y, z, xOut, yOut, zOut);
}

/** `apply_matrix` in floating point. */
export function apply_matrix_f(
  m: ConstMatrix,
  x: number,
  y: number,
  z: number,
  xOut: Ref<number>,
  yOut: Ref<number>,
  zOut: Ref<number>,
): void {
  apply(FLOAT, m, x, y, z, xOut, yOut, zOut);
}
