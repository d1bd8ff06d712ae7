// The structs of 3D maths. The fixed-point and floating-point ones have the same shape.

import { ONE } from './fixed.ts';

/** A transformation in fixed point: `v` is the 3x3 rotation and scale, by rows, and `t` the translation. */
export interface MATRIX {
  v: number[][];
  t: number[];
}

/** A `MATRIX` in floating point. */
export type MATRIX_f = MATRIX;

/** A matrix that a call only reads. */
export interface ConstMatrix {
  readonly v: readonly (readonly number[])[];
  readonly t: readonly number[];
}

/** A rotation, as a quaternion. */
export interface QUAT {
  w: number;
  x: number;
  y: number;
  z: number;
}

/** A vertex in fixed point: a position, a place in a texture and a colour. */
export interface V3D {
  x: number;
  y: number;
  z: number;
  u: number;
  v: number;
  c: number;
}

/** A `V3D` in floating point. */
export type V3D_f = V3D;

const triple = ([x = 0, y = 0, z = 0]: readonly number[] = []): number[] => [x, y, z];

/** Makes a fixed-point matrix from its rows and translation, or copies one. Missing cells are zero. */
export function MATRIX(v?: ConstMatrix['v'], t?: ConstMatrix['t']): MATRIX;
export function MATRIX(fields: Partial<ConstMatrix>): MATRIX;
export function MATRIX(v: ConstMatrix['v'] | Partial<ConstMatrix> = [], t?: ConstMatrix['t']): MATRIX {
  if (!('length' in v)) return MATRIX(v.v, v.t);
  return { v: [triple(v[0]), triple(v[1]), triple(v[2])], t: triple(t) };
}

/** Makes a floating-point matrix, like `MATRIX`. */
export const MATRIX_f: typeof MATRIX = MATRIX;

/** Makes a quaternion, or copies one. Missing fields are zero. */
export function QUAT(w?: number, x?: number, y?: number, z?: number): QUAT;
export function QUAT(fields: Partial<QUAT>): QUAT;
export function QUAT(w: number | Partial<QUAT> = 0, x = 0, y = 0, z = 0): QUAT {
  return typeof w === 'object' ? QUAT(w.w, w.x, w.y, w.z) : { w, x, y, z };
}

/** Makes a fixed-point vertex, or copies one. Missing fields are zero. */
export function V3D(x?: number, y?: number, z?: number, u?: number, v?: number, c?: number): V3D;
export function V3D(fields: Partial<V3D>): V3D;
export function V3D(x: number | Partial<V3D> = 0, y = 0, z = 0, u = 0, v = 0, c = 0): V3D {
  return typeof x === 'object' ? V3D(x.x, x.y, x.z, x.u, x.v, x.c) : { x, y, z, u, v, c };
}

/** Makes a floating-point vertex, like `V3D`. */
export const V3D_f: typeof V3D = V3D;

function identity(one: number): ConstMatrix {
  const { freeze } = Object;
  return freeze({
    v: freeze([freeze([one, 0, 0]), freeze([0, one, 0]), freeze([0, 0, one])]),
    t: freeze([0, 0, 0]),
  });
}

/** The fixed-point matrix that changes nothing. `MATRIX(identity_matrix)` is a copy to work on. */
export const identity_matrix: ConstMatrix = /* @__PURE__ */ identity(ONE);

/** The floating-point matrix that changes nothing. */
export const identity_matrix_f: ConstMatrix = /* @__PURE__ */ identity(1);

/** The quaternion that does not rotate. */
export const identity_quat: Readonly<QUAT> = /* @__PURE__ */ Object.freeze({ w: 1, x: 0, y: 0, z: 0 });
