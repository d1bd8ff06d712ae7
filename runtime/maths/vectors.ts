// Vectors in three dimensions.

import type { Ref } from '../core/types.ts';
import { type Arithmetic, FIXED, FLOAT } from './arithmetic.ts';
import type { fixed } from './fixed.ts';
import type { V3D, V3D_f } from './structs.ts';

export type Vector = readonly number[];

/** `a * b - c * d`. */
function determinant(n: Arithmetic, a: number, b: number, c: number, d: number): number {
  return n.of(n.mul(a, b) - n.mul(c, d));
}

export function cross(n: Arithmetic, a: Vector, b: Vector): Vector {
  return [
    determinant(n, a[1], b[2], a[2], b[1]),
    determinant(n, a[2], b[0], a[0], b[2]),
    determinant(n, a[0], b[1], a[1], b[0]),
  ];
}

export function unit(n: Arithmetic, v: Vector): Vector {
  const length = n.length(v[0], v[1], v[2]);
  return [n.over(v[0], length), n.over(v[1], length), n.over(v[2], length)];
}

export function give(v: Vector, x: Ref<number>, y: Ref<number>, z: Ref<number>): void {
  x.value = v[0];
  y.value = v[1];
  z.value = v[2];
}

function zNormal(n: Arithmetic, a: V3D, b: V3D, c: V3D): number {
  const gap = (from: number, to: number): number => n.of(to) - n.of(from);
  return determinant(n, gap(a.x, b.x), gap(b.y, c.y), gap(b.x, c.x), gap(a.y, b.y));
}

/** The length of a vector. */
export function vector_length(x: fixed, y: fixed, z: fixed): fixed {
  return FIXED.length(x, y, z);
}

/** `vector_length` in floating point. */
export function vector_length_f(x: number, y: number, z: number): number {
  return FLOAT.length(x, y, z);
}

/** Scales a vector, in place, to a length of 1. */
export function normalize_vector(x: Ref<fixed>, y: Ref<fixed>, z: Ref<fixed>): void {
  give(unit(FIXED, [x.value, y.value, z.value]), x, y, z);
}

/** `normalize_vector` in floating point. */
export function normalize_vector_f(x: Ref<number>, y: Ref<number>, z: Ref<number>): void {
  give(unit(FLOAT, [x.value, y.value, z.value]), x, y, z);
}

/** The dot product of two vectors. */
export function dot_product(x1: fixed, y1: fixed, z1: fixed, x2: fixed, y2: fixed, z2: fixed): fixed {
  return FIXED.dot(x1, y1, z1, x2, y2, z2);
}

/** `dot_product` in floating point. */
export function dot_product_f(
  x1: number,
  y1: number,
  z1: number,
  x2: number,
  y2: number,
  z2: number,
): number {
  return FLOAT.dot(x1, y1, z1, x2, y2, z2);
}

/** The cross product of two vectors, which is at right angles to both. */
export function cross_product(
  x1: fixed,
  y1: fixed,
  z1: fixed,
  x2: fixed,
  y2: fixed,
  z2: fixed,
  xOut: Ref<fixed>,
  yOut: Ref<fixed>,
  zOut: Ref<fixed>,
): void {
  give(cross(FIXED, [x1, y1, z1], [x2, y2, z2]), xOut, yOut, zOut);
}

/** `cross_product` in floating point. */
export function cross_product_f(
  x1: number,
  y1: number,
  z1: number,
  x2: number,
  y2: number,
  z2: number,
  xOut: Ref<number>,
  yOut: Ref<number>,
  zOut: Ref<number>,
): void {
  give(cross(FLOAT, [x1, y1, z1], [x2, y2, z2]), xOut, yOut, zOut);
}

/** The z of a projected triangle's normal. Its sign says which side of the triangle is seen. */
export function polygon_z_normal(a: V3D, b: V3D, c: V3D): fixed {
  return zNormal(FIXED, a, b, c);
}

/** `polygon_z_normal` in floating point. */
export function polygon_z_normal_f(a: V3D_f, b: V3D_f, c: V3D_f): number {
  return zNormal(FLOAT, a, b, c);
}
