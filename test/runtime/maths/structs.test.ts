import * as al from 'mode13h';
import { expect, test } from 'vitest';

test('a copy of a matrix is deep, and missing cells are zero', () => {
  const copy = al.MATRIX(al.identity_matrix);
  al.qscale_matrix(copy, al.itofix(3));
  expect([copy.v[1][1], al.identity_matrix.v[1][1]]).toEqual([0x3_0000, 0x1_0000]);
  expect(al.MATRIX_f([[1, 2]], [3])).toEqual({
    v: [
      [1, 2, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
    t: [3, 0, 0],
  });
  expect(() => al.qscale_matrix(al.identity_matrix as al.MATRIX, 0)).toThrow(TypeError);
});

test('quaternions and vertices take fields in order or by name', () => {
  expect(al.QUAT(al.identity_quat)).toEqual(al.QUAT(1));
  expect(al.V3D_f({ z: 2.5, c: 9 })).toEqual(al.V3D_f(0, 0, 2.5, 0, 0, 9));
});

test('arguments and cells count as C would have stored them', () => {
  const [x, y, z] = [{ value: 0 }, { value: 0 }, { value: 0 }];
  al.apply_matrix(al.MATRIX([[0x1_0000]], [7.9]), 5.9, 0, 0, x, y, z);
  expect(x.value).toBe(12);
  al.apply_matrix_f(al.MATRIX_f([[0.1]]), 0.3, 0, 0, x, y, z);
  expect(x.value).toBe(Math.fround(Math.fround(0.1) * Math.fround(0.3)));
  expect([al.fmul(0x1_8000 + 0.9, 2), al.fixtoi(NaN), al.ftofix(NaN)]).toEqual([3, 0, 0]);
});
