// Building transformation matrices. Angles have 256 to the turn.

import { type Arithmetic, FIXED, FLOAT, radians } from './arithmetic.ts';
import { type fixed, fixtof, ftofix } from './fixed.ts';
import { type MATRIX, MATRIX_f } from './structs.ts';
import { multiply, scaleRows, setRow } from './transform.ts';
import { type Vector, cross, unit } from './vectors.ts';

const X = 0;
const Y = 1;
const Z = 2;

function translation(n: Arithmetic, m: MATRIX, x: number, y: number, z: number): void {
  scaling(n, m, n.one, n.one, n.one);
  setRow(m.t, n.of(x), n.of(y), n.of(z));
}

function scaling(n: Arithmetic, { v, t }: MATRIX, x: number, y: number, z: number): void {
  setRow(v[X], n.of(x), 0, 0);
  setRow(v[Y], 0, n.of(y), 0);
  setRow(v[Z], 0, 0, n.of(z));
  setRow(t, 0, 0, 0);
}

/** The rotation that turns the axis `from` towards the axis `to`. */
function axisRotation(n: Arithmetic, m: MATRIX, from: number, to: number, angle: number): void {
  const sin = n.sin(angle);
  scaling(n, m, n.one, n.one, n.one);
  m.v[from][from] = m.v[to][to] = n.cos(angle);
  m.v[to][from] = sin;
  m.v[from][to] = n.of(-sin);
}

function rotation(
  { of, mul, sin, cos }: Arithmetic,
  { v, t }: MATRIX,
  x: number,
  y: number,
  z: number,
): void {
  const sinX = sin(x);
  const cosX = cos(x);
  const sinY = sin(y);
  const cosY = cos(y);
  const sinZ = sin(z);
  const cosZ = cos(z);
  const sinSin = mul(sinX, sinY);
  const cosSin = mul(cosX, sinY);
  setRow(v[X], mul(cosY, cosZ), mul(cosY, sinZ), of(-sinY));
  setRow(
    v[Y],
    of(mul(sinSin, cosZ) - mul(cosX, sinZ)),
    of(mul(sinSin, sinZ) + mul(cosX, cosZ)),
    mul(sinX, cosY),
  );
  setRow(
    v[Z],
    of(mul(cosSin, cosZ) + mul(sinX, sinZ)),
    of(mul(cosSin, sinZ) - mul(sinX, cosZ)),
    mul(cosX, cosY),
  );
  setRow(t, 0, 0, 0);
}

function transformation(n: Arithmetic, m: MATRIX, scale: number, angles: Vector, offset: Vector): void {
  rotation(n, m, angles[X], angles[Y], angles[Z]);
  scaleRows(n, m, scale);
  setRow(m.t, n.of(offset[X]), n.of(offset[Y]), n.of(offset[Z]));
}

function alignment(n: Arithmetic, { v, t }: MATRIX, front: Vector, roughlyUp: Vector): void {
  const back = unit(
    n,
    front.map((value) => -value),
  );
  const right = unit(n, cross(n, roughlyUp, back));
  const up = cross(n, back, right);
  for (const axis of [X, Y, Z]) setRow(v[axis], right[axis], up[axis], back[axis]);
  setRow(t, 0, 0, 0);
}

function vectorRotation({ v, t }: MATRIX_f, axis: Vector, angle: number): void {
  const { of, mul } = FLOAT;
  const [sin, cos] = [FLOAT.sin(angle), FLOAT.cos(angle)];
  const [x, y, z] = unit(FLOAT, axis);
  const cell = (a: number, b: number, rest: number): number => of(mul(mul(1 - cos, a), b) + rest);
  setRow(v[X], cell(x, x, cos), cell(x, y, mul(z, sin)), cell(x, z, -mul(y, sin)));
  setRow(v[Y], cell(x, y, -mul(z, sin)), cell(y, y, cos), cell(z, y, mul(x, sin)));
  setRow(v[Z], cell(x, z, mul(y, sin)), cell(y, z, -mul(x, sin)), cell(z, z, cos));
  setRow(t, 0, 0, 0);
}

function camera(
  m: MATRIX_f,
  place: Vector,
  front: Vector,
  roughlyUp: Vector,
  fov: number,
  aspect: number,
): void {
  const { of, mul } = FLOAT;
  const along = (a: Vector, b: Vector): number => FLOAT.dot(a[X], a[Y], a[Z], b[X], b[Y], b[Z]);
  const back = unit(FLOAT, front).map((value) => -value);
  const lean = along(roughlyUp, back);
  const up = unit(
    FLOAT,
    roughlyUp.map((value, axis) => of(value) - mul(lean, back[axis])),
  );
  const axes = [cross(FLOAT, up, back), up, back];

  const zoom = Math.tan(radians(64 - of(fov) / 2));
  const lens = MATRIX_f();
  scaling(FLOAT, lens, zoom, mul(-aspect, zoom), -1);
  multiply(FLOAT, { v: axes, t: axes.map((axis) => -along(place, axis)) }, lens, m);
}

/** Allegro builds some fixed-point matrices in floating point, for the precision. */
function viaFloat(m: MATRIX, build: (precise: MATRIX_f) => void): void {
  const precise = MATRIX_f();
  build(precise);
  const convert = (from: Vector, to: number[]): void =>
    setRow(to, ftofix(from[X]), ftofix(from[Y]), ftofix(from[Z]));
  for (const axis of [X, Y, Z]) convert(precise.v[axis], m.v[axis]);
  convert(precise.t, m.t);
}

const toFloats = (...vector: fixed[]): Vector => vector.map(fixtof);

/** Makes a matrix that moves points by (`x`, `y`, `z`). */
export function get_translation_matrix(m: MATRIX, x: fixed, y: fixed, z: fixed): void {
  translation(FIXED, m, x, y, z);
}

/** `get_translation_matrix` in floating point. */
export function get_translation_matrix_f(m: MATRIX_f, x: number, y: number, z: number): void {
  translation(FLOAT, m, x, y, z);
}

/** Makes a matrix that scales each axis by its own factor. */
export function get_scaling_matrix(m: MATRIX, x: fixed, y: fixed, z: fixed): void {
  scaling(FIXED, m, x, y, z);
}

/** `get_scaling_matrix` in floating point. */
export function get_scaling_matrix_f(m: MATRIX_f, x: number, y: number, z: number): void {
  scaling(FLOAT, m, x, y, z);
}

/** Makes a matrix that rotates about the x axis, by an angle of 256 to the turn. */
export function get_x_rotate_matrix(m: MATRIX, angle: fixed): void {
  axisRotation(FIXED, m, Y, Z, angle);
}

/** `get_x_rotate_matrix` in floating point. */
export function get_x_rotate_matrix_f(m: MATRIX_f, angle: number): void {
  axisRotation(FLOAT, m, Y, Z, angle);
}

/** Makes a matrix that rotates about the y axis, by an angle of 256 to the turn. */
export function get_y_rotate_matrix(m: MATRIX, angle: fixed): void {
  axisRotation(FIXED, m, Z, X, angle);
}

/** `get_y_rotate_matrix` in floating point. */
export function get_y_rotate_matrix_f(m: MATRIX_f, angle: number): void {
  axisRotation(FLOAT, m, Z, X, angle);
}

/** Makes a matrix that rotates about the z axis, by an angle of 256 to the turn. */
export function get_z_rotate_matrix(m: MATRIX, angle: fixed): void {
  axisRotation(FIXED, m, X, Y, angle);
}

/** `get_z_rotate_matrix` in floating point. */
export function get_z_rotate_matrix_f(m: MATRIX_f, angle: number): void {
  axisRotation(FLOAT, m, X, Y, angle);
}

/** Makes a matrix that rotates about all three axes, by angles of 256 to the turn. */
export function get_rotation_matrix(m: MATRIX, x: fixed, y: fixed, z: fixed): void {
  rotation(FIXED, m, x, y, z);
}

/** `get_rotation_matrix` in floating point. */
export function get_rotation_matrix_f(m: MATRIX_f, x: number, y: number, z: number): void {
  rotation(FLOAT, m, x, y, z);
}

/** Makes a matrix that turns an object to face along one vector, with its top towards another. */
export function get_align_matrix(
  m: MATRIX,
  xFront: fixed,
  yFront: fixed,
  zFront: fixed,
  xUp: fixed,
  yUp: fixed,
  zUp: fixed,
): void {
  alignment(FIXED, m, [xFront, yFront, zFront], [xUp, yUp, zUp]);
}

/** `get_align_matrix` in floating point. */
export function get_align_matrix_f(
  m: MATRIX_f,
  xFront: number,
  yFront: number,
  zFront: number,
  xUp: number,
  yUp: number,
  zUp: number,
): void {
  alignment(FLOAT, m, [xFront, yFront, zFront], [xUp, yUp, zUp]);
}

/** Makes a matrix that rotates about a vector, by an angle of 256 to the turn. */
export function get_vector_rotation_matrix(m: MATRIX, x: fixed, y: fixed, z: fixed, angle: fixed): void {
  viaFloat(m, (precise) => vectorRotation(precise, toFloats(x, y, z), fixtof(angle)));
}

/** `get_vector_rotation_matrix` in floating point. */
export function get_vector_rotation_matrix_f(
  m: MATRIX_f,
  x: number,
  y: number,
  z: number,
  angle: number,
): void {
  vectorRotation(m, [x, y, z], angle);
}

/** Makes a matrix that rotates about all three axes, scales, and then moves by (`x`, `y`, `z`). */
export function get_transformation_matrix(
  m: MATRIX,
  scale: fixed,
  xAngle: fixed,
  yAngle: fixed,
  zAngle: fixed,
  x: fixed,
  y: fixed,
  z: fixed,
): void {
  transformation(FIXED, m, scale, [xAngle, yAngle, zAngle], [x, y, z]);
}

/** `get_transformation_matrix` in floating point. */
export function get_transformation_matrix_f(
  m: MATRIX_f,
  scale: number,
  xAngle: number,
  yAngle: number,
  zAngle: number,
  x: number,
  y: number,
  z: number,
): void {
  transformation(FLOAT, m, scale, [xAngle, yAngle, zAngle], [x, y, z]);
}

/**
 * Makes a matrix that shows the world from a camera at (`x`, `y`, `z`), ready for `persp_project`. `fov`
 * is the angle of view, of 256 to the turn, and `aspect` stretches the picture upwards.
 */
export function get_camera_matrix(
  m: MATRIX,
  x: fixed,
  y: fixed,
  z: fixed,
  xFront: fixed,
  yFront: fixed,
  zFront: fixed,
  xUp: fixed,
  yUp: fixed,
  zUp: fixed,
  fov: fixed,
  aspect: fixed,
): void {
  viaFloat(m, (precise) =>
    camera(
      precise,
      toFloats(x, y, z),
      toFloats(xFront, yFront, zFront),
      toFloats(xUp, yUp, zUp),
      fixtof(fov),
      fixtof(aspect),
    ),
  );
}

/** `get_camera_matrix` in floating point. */
export function get_camera_matrix_f(
  m: MATRIX_f,
  x: number,
  y: number,
  z: number,
  xFront: number,
  yFront: number,
  zFront: number,
  xUp: number,
  yUp: number,
  zUp: number,
  fov: number,
  aspect: number,
): void {
  camera(m, [x, y, z], [xFront, yFront, zFront], [xUp, yUp, zUp], fov, aspect);
}
