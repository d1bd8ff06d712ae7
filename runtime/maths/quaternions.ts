// Rotations as quaternions, in C's `float`. Angles have 256 to the turn.

import type { Ref } from '../core/types.ts';
import { FLOAT } from './arithmetic.ts';
import type { ConstMatrix, MATRIX_f, QUAT } from './structs.ts';
import { setRow } from './transform.ts';
import { give } from './vectors.ts';

/** For `quat_slerp`: turn the shorter way. */
export const QUAT_SHORT = 0;
/** For `quat_slerp`: turn the longer way. */
export const QUAT_LONG = 1;
/** For `quat_slerp`: turn clockwise, as seen from above. */
export const QUAT_CW = 2;
/** For `quat_slerp`: turn anticlockwise, as seen from above. */
export const QUAT_CCW = 3;
/** For `quat_slerp`: take the quaternions as they are. */
export const QUAT_USER = 4;

/** Nearer to zero than this, a divisor is avoided. */
const TINY = 0.001;

const of = Math.fround;
const mul = (a: number, b: number): number => of(of(a) * of(b));
const sum4 = (a: number, b: number, c: number, d: number): number => of(of(of(a + b) + c) + d);

function set(q: QUAT, w: number, x: number, y: number, z: number): void {
  q.w = of(w);
  q.x = of(x);
  q.y = of(y);
  q.z = of(z);
}

/** Makes `out` the rotation `p` followed by `q`. It may be one of them. */
export function quat_mul(p: Readonly<QUAT>, q: Readonly<QUAT>, out: QUAT): void {
  set(
    out,
    sum4(mul(p.w, q.w), -mul(p.x, q.x), -mul(p.y, q.y), -mul(p.z, q.z)),
    sum4(mul(p.w, q.x), mul(p.x, q.w), mul(p.y, q.z), -mul(p.z, q.y)),
    sum4(mul(p.w, q.y), mul(p.y, q.w), mul(p.z, q.x), -mul(p.x, q.z)),
    sum4(mul(p.w, q.z), mul(p.z, q.w), mul(p.x, q.y), -mul(p.y, q.x)),
  );
}

/** Makes a rotation about the x axis, by an angle of 256 to the turn. */
export function get_x_rotate_quat(q: QUAT, angle: number): void {
  set(q, FLOAT.cos(angle / 2), FLOAT.sin(angle / 2), 0, 0);
}

/** Makes a rotation about the y axis, by an angle of 256 to the turn. */
export function get_y_rotate_quat(q: QUAT, angle: number): void {
  set(q, FLOAT.cos(angle / 2), 0, FLOAT.sin(angle / 2), 0);
}

/** Makes a rotation about the z axis, by an angle of 256 to the turn. */
export function get_z_rotate_quat(q: QUAT, angle: number): void {
  set(q, FLOAT.cos(angle / 2), 0, 0, FLOAT.sin(angle / 2));
}

/** Makes a rotation about all three axes, by angles of 256 to the turn. */
export function get_rotation_quat(q: QUAT, x: number, y: number, z: number): void {
  const sinX = FLOAT.sin(x / 2);
  const sinY = FLOAT.sin(y / 2);
  const sinZ = FLOAT.sin(z / 2);
  const cosX = FLOAT.cos(x / 2);
  const cosY = FLOAT.cos(y / 2);
  const cosZ = FLOAT.cos(z / 2);
  const product = (a: number, b: number, c: number): number => mul(mul(a, b), c);
  set(
    q,
    product(cosY, cosZ, cosX) + product(sinY, sinZ, sinX),
    product(cosY, cosZ, sinX) - product(sinY, sinZ, cosX),
    product(cosX, sinY, cosZ) + product(sinX, cosY, sinZ),
    product(cosX, cosY, sinZ) - product(sinX, sinY, cosZ),
  );
}

/** Makes a rotation about a vector, by an angle of 256 to the turn. */
export function get_vector_rotation_quat(q: QUAT, x: number, y: number, z: number, angle: number): void {
  const length = FLOAT.length(x, y, z);
  const sin = FLOAT.sin(angle / 2);
  set(q, FLOAT.cos(angle / 2), mul(sin, of(x) / length), mul(sin, of(y) / length), mul(sin, of(z) / length));
}

/** Makes the matrix of a rotation. */
export function quat_to_matrix({ w, x, y, z }: Readonly<QUAT>, { v, t }: MATRIX_f): void {
  const [ww, xx, yy, zz] = [mul(w, w), mul(x, x), mul(y, y), mul(z, z)];
  const twice = (a: number, b: number): number => of(2 * mul(a, b));
  const [wx, wy, wz] = [twice(w, x), twice(w, y), twice(w, z)];
  const [xy, xz, yz] = [twice(x, y), twice(x, z), twice(y, z)];
  setRow(v[0], sum4(ww, xx, -yy, -zz), of(xy + wz), of(xz - wy));
  setRow(v[1], of(xy - wz), sum4(ww, -xx, yy, -zz), of(yz + wx));
  setRow(v[2], of(xz + wy), of(yz - wx), sum4(ww, -xx, -yy, zz));
  setRow(t, 0, 0, 0);
}

/** Makes the quaternion of a matrix that only rotates. As in Allegro, it mostly turns the opposite way. */
export function matrix_to_quat({ v }: ConstMatrix, q: QUAT): void {
  const [xx, yy, zz] = [of(v[0][0]), of(v[1][1]), of(v[2][2])];
  const plus = (row: number, column: number): number => of(of(v[row][column]) + of(v[column][row]));
  const minus = (row: number, column: number): number => of(of(v[row][column]) - of(v[column][row]));
  const trace = sum4(xx, yy, zz, 1);
  if (trace > TINY) {
    const scale = of(0.5 / of(Math.sqrt(trace)));
    return set(q, 0.25 / scale, minus(2, 1) * scale, minus(0, 2) * scale, minus(1, 0) * scale);
  }

  // Near a half turn, work from the axis that moves least.
  const axis = xx > yy && xx > zz ? 0 : yy > zz ? 1 : 2;
  const [a, b] = [0, 1, 2].filter((other) => other !== axis);
  const divisor = 2 * of(Math.sqrt(sum4(1, of(v[axis][axis]), -of(v[a][a]), -of(v[b][b]))));
  const along = (other: number): number => (other === axis ? divisor / 4 : plus(axis, other) / divisor);
  set(q, minus(a, b) / divisor, along(0), along(1), along(2));
}

/** Rotates a point. For many points, a matrix is faster. */
export function apply_quat(
  q: Readonly<QUAT>,
  x: number,
  y: number,
  z: number,
  xOut: Ref<number>,
  yOut: Ref<number>,
  zOut: Ref<number>,
): void {
  const norm = sum4(mul(q.w, q.w), mul(q.x, q.x), mul(q.y, q.y), mul(q.z, q.z));
  const inverse = { w: of(q.w) / norm, x: of(-q.x) / norm, y: of(-q.y) / norm, z: of(-q.z) / norm };
  const point = { w: 0, x, y, z };
  quat_mul(inverse, point, point);
  quat_mul(point, q, point);
  give([point.x, point.y, point.z], xOut, yOut, zOut);
}

/** Makes the rotation a part `t` of the way between two, turning as one of the `QUAT_*` ways says. */
export function quat_slerp(
  from: Readonly<QUAT>,
  to: Readonly<QUAT>,
  t: number,
  out: QUAT,
  how: number,
): void {
  t = of(t);
  const cos = sum4(mul(from.x, to.x), mul(from.y, to.y), mul(from.z, to.z), mul(from.w, to.w));
  const goesRound =
    (how === QUAT_SHORT && cos < 0) ||
    (how === QUAT_LONG && cos > 0) ||
    (how === QUAT_CW && of(from.w) > of(to.w)) ||
    (how === QUAT_CCW && of(from.w) < of(to.w));
  const sign = goesRound ? -1 : 1;

  const angle = Math.acos(sign * cos);
  const weight = (part: number): number =>
    1 - Math.abs(cos) > TINY ? Math.sin(part * angle) / Math.sin(angle) : part;
  const [fromWeight, toWeight] = [weight(1 - t), sign * weight(t)];
  const mix = (a: number, b: number): number => fromWeight * of(a) + toWeight * of(b);
  set(out, mix(from.w, to.w), mix(from.x, to.x), mix(from.y, to.y), mix(from.z, to.z));
}

/** `quat_slerp`, the shorter way. */
export function quat_interpolate(from: Readonly<QUAT>, to: Readonly<QUAT>, t: number, out: QUAT): void {
  quat_slerp(from, to, t, out, QUAT_SHORT);
}
