import {
  MATRIX,
  QUAT,
  apply_matrix,
  apply_matrix_f,
  fixatan2,
  fixcos,
  fixdiv,
  fixhypot,
  fixmul,
  fixsin,
  get_rotation_matrix,
  get_rotation_matrix_f,
  get_rotation_quat,
  matrix_mul,
  matrix_mul_f,
  persp_project,
  persp_project_f,
  quat_interpolate,
} from '../../../index.ts';
import { keep, spots } from '../support.ts';
import type { Area, Case } from '../types.ts';

const family = 'maths';
const ref = () => ({ value: 0 });

/** A turn is a loop of calls, since one takes less time than `keep` does. */
function scalar(name: string, c: string, ts: (a: number, b: number) => number): Case {
  return {
    family,
    name: `${name}, 256 times`,
    setUp: 'int *at = spots(-0x640000, 0x640000);',
    body: `int sum = 0, b = at[i & 255]; for (int k = 0; k < 256; k++) { int a = at[k]; sum ^= ${c}; b = a; } keep(sum);`,
    ts() {
      const at = spots(-0x64_0000, 0x64_0000);
      return (i) => {
        let sum = 0;
        for (let k = 0, b = at[i & 255]; k < 256; b = at[k++]) sum ^= ts(at[k], b);
        keep(sum);
      };
    },
  };
}

const VARIANTS = [
  {
    suffix: '',
    type: 'fixed',
    one: 0x1_0000,
    rotation: get_rotation_matrix,
    multiply: matrix_mul,
    apply: apply_matrix,
    project: persp_project,
  },
  {
    suffix: '_f',
    type: 'float',
    one: 1,
    rotation: get_rotation_matrix_f,
    multiply: matrix_mul_f,
    apply: apply_matrix_f,
    project: persp_project_f,
  },
];

const matrixCases = VARIANTS.flatMap(({ suffix, type, one, rotation, multiply, apply, project }): Case[] => {
  const setUp = `int *at = spots(1, 99); MATRIX${suffix} a, b; ${type} x, y, z, one = ${one};
    get_rotation_matrix${suffix}(&a, 9 * one, 20 * one, 31 * one);`;
  const start = () => {
    const [at, a] = [spots(1, 99), MATRIX()];
    rotation(a, 9 * one, 20 * one, 31 * one);
    return { at, a };
  };
  return [
    {
      family,
      name: `apply_matrix${suffix} and persp_project${suffix}`,
      setUp,
      body: `apply_matrix${suffix}(&a, at[i & 255] * one, one, 5 * one, &x, &y, &z);
        persp_project${suffix}(x, y, z + 200 * one, &x, &y); keep(x); keep(y);`,
      ts() {
        const [{ at, a }, x, y, z] = [start(), ref(), ref(), ref()];
        return (i) => {
          apply(a, at[i & 255] * one, one, 5 * one, x, y, z);
          project(x.value, y.value, z.value + 200 * one, x, y);
          keep(x.value);
          keep(y.value);
        };
      },
    },
    {
      family,
      name: `get_rotation_matrix${suffix} and matrix_mul${suffix}`,
      setUp,
      body: `get_rotation_matrix${suffix}(&b, at[i & 255] * one, one, 5 * one);
        matrix_mul${suffix}(&a, &b, &b); keep(b.v[1][2] * 1024);`,
      ts() {
        const [{ at, a }, b] = [start(), MATRIX()];
        return (i) => {
          rotation(b, at[i & 255] * one, one, 5 * one);
          multiply(a, b, b);
          keep(b.v[1][2] * 1024);
        };
      },
    },
  ];
});

export default {
  cases: [
    scalar('fixmul and fixdiv', 'fixdiv(fixmul(a, b), b + 9)', (a, b) => fixdiv(fixmul(a, b), b + 9)),
    scalar('fixsin and fixcos', 'fixsin(a) + fixcos(b)', (a, b) => fixsin(a) + fixcos(b)),
    scalar(
      'fixatan2 and fixhypot',
      'fixatan2(a, b) + fixhypot(a, b)',
      (a, b) => fixatan2(a, b) + fixhypot(a, b),
    ),
    ...matrixCases,
    {
      family,
      name: 'get_rotation_quat and quat_interpolate',
      setUp: 'int *at = spots(1, 99); QUAT a = {1, 0, 0, 0}, b;',
      body: 'get_rotation_quat(&b, at[i & 255], 20, 31); quat_interpolate(&a, &b, 0.25, &b); keep(b.x * 1024);',
      ts() {
        const [at, a, b] = [spots(1, 99), QUAT(1), QUAT()];
        return (i) => {
          get_rotation_quat(b, at[i & 255], 20, 31);
          quat_interpolate(a, b, 0.25, b);
          keep(b.x * 1024);
        };
      },
    },
  ],
} satisfies Area;
