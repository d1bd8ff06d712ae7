// Matrices, quaternions and vertices, as views of C's memory.

import { u8 } from '../../../../runtime/core/memory.ts';
import type { ConstMatrix, MATRIX, QUAT, V3D } from '../../../../runtime/maths/structs.ts';
import * as layouts from '../layouts.ts';
import { checkAddress, view } from '../memory.ts';
import { type Reading, type Storage, rememberedViews } from './conversion.ts';

type Cells = typeof Int32Array | typeof Float32Array;

const ROW_SIZE = 12;

function matrices(Cells: Cells): Reading<MATRIX | null> {
  const row = (address: number): number[] => new Cells(u8.buffer, address, 3) as unknown as number[];
  return {
    from: rememberedViews((address) => ({
      v: [0, 1, 2].map((index) => row(address + index * ROW_SIZE)),
      t: row(address + layouts.MATRIX.at.t),
    })),
  };
}

const wholeMatrices = (Cells: Cells): Storage<ConstMatrix> => ({
  save: (address, { v, t }) => new Cells(u8.buffer, address).set([...v.flat(), ...t]),
});

export const matrix: Reading<MATRIX | null> = /* @__PURE__ */ matrices(Int32Array);
export const matrix_f: Reading<MATRIX | null> = /* @__PURE__ */ matrices(Float32Array);
export const wholeMatrix: Storage<ConstMatrix> = /* @__PURE__ */ wholeMatrices(Int32Array);
export const wholeMatrix_f: Storage<ConstMatrix> = /* @__PURE__ */ wholeMatrices(Float32Array);

const { at: AT } = layouts.QUAT;

class QuatView implements QUAT {
  declare readonly address: number;
  constructor(address: number) {
    this.address = checkAddress(address);
  }
  get w(): number {
    return view.getFloat32(this.address + AT.w, true);
  }
  set w(value: number) {
    view.setFloat32(this.address + AT.w, value, true);
  }
  get x(): number {
    return view.getFloat32(this.address + AT.x, true);
  }
  set x(value: number) {
    view.setFloat32(this.address + AT.x, value, true);
  }
  get y(): number {
    return view.getFloat32(this.address + AT.y, true);
  }
  set y(value: number) {
    view.setFloat32(this.address + AT.y, value, true);
  }
  get z(): number {
    return view.getFloat32(this.address + AT.z, true);
  }
  set z(value: number) {
    view.setFloat32(this.address + AT.z, value, true);
  }
}

export const quat: Reading<QUAT> = { from: (address) => new QuatView(address) };
export const wholeQuat: Storage<QUAT> = {
  save: (address, value) => void Object.assign(quat.from(address), value),
};

/** The library only reads a vertex's position, so that is copied. */
function positions(read: (address: number) => number): Reading<Pick<V3D, 'x' | 'y' | 'z'>> {
  const { x, y, z } = layouts.V3D.at;
  return {
    from: (address) => ({ x: read(checkAddress(address) + x), y: read(address + y), z: read(address + z) }),
  };
}

export const vertex: Reading<object> = /* @__PURE__ */ positions((address) => view.getInt32(address, true));
export const vertex_f: Reading<object> = /* @__PURE__ */ positions((address) =>
  view.getFloat32(address, true),
);
