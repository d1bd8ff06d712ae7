// How values cross between C, where each is one word, and TypeScript.

import { release } from '../../../../runtime/core/heap.ts';
import { i32, u8 } from '../../../../runtime/core/memory.ts';
import type { Ref } from '../../../../runtime/core/types.ts';
import { allocateCopy, checkAddress, endLoan, readWord, startLoan, view, writeWord } from '../memory.ts';

export interface Reading<Value> {
  from(word: number): Value;
}

export interface Writing<Value> {
  to(value: Value): number;
  /** For an argument of a C callback that `to` had to copy: copies it back and frees the copy. */
  takeBack?(value: Value, word: number): void;
}

export type Conversion<Value> = Reading<Value> & Writing<Value>;

/** A variable that is more than one word. */
export interface Storage<Value> {
  load?(address: number): Value;
  save(address: number, value: Value): void;
}

const MAX_REMEMBERED = 1024;

export const int: Conversion<number> = { from: (word) => word | 0, to: (value) => value | 0 };

export const unsigned: Reading<number> = { from: (word) => word >>> 0 };

/** For views that hold nothing but their address: makes each once, until there are too many. */
export function rememberedViews<View>(make: (address: number) => View): (address: number) => View | null {
  const views = new Map<number, View>();
  let lastAddress = 0;
  let last: View | null = null;
  return (address) => {
    if (address === lastAddress) return last;
    if (views.size >= MAX_REMEMBERED) views.clear();
    last = address ? views.getOrInsertComputed(checkAddress(address), make) : null;
    lastAddress = address;
    return last;
  };
}

class IntRef implements Ref<number> {
  declare readonly address: number;
  constructor(address: number) {
    this.address = address;
  }
  get value(): number {
    return readWord(this.address);
  }
  set value(value: number) {
    writeWord(this.address, value);
  }
}

class FloatRef implements Ref<number> {
  declare readonly address: number;
  constructor(address: number) {
    this.address = address;
  }
  get value(): number {
    return view.getFloat32(this.address, true);
  }
  set value(value: number) {
    view.setFloat32(this.address, value, true);
  }
}

export const intRef: Conversion<Ref<number> | null> = {
  from: (address) => (address ? new IntRef(address) : null),
  to(ref) {
    const address = startLoan(4);
    writeWord(address, ref!.value);
    return address;
  },
  takeBack(ref, address) {
    ref!.value = readWord(address);
    endLoan(address);
  },
};

export const floatRef: Reading<Ref<number> | null> = {
  from: (address) => (address ? new FloatRef(address) : null),
};

// C does not say how long an array is, so each of these runs to the end of the memory.

export const ints: Conversion<Int32Array | null> = {
  from: /* @__PURE__ */ rememberedViews((address) => i32.subarray(address >> 2)),
  to: (array) => array?.byteOffset ?? 0,
};

export const signedBytes: Reading<Int8Array | null> = {
  from: (address) => (address ? new Int8Array(u8.buffer, address) : null),
};

export const bytes: Conversion<Uint8Array | null> = {
  from: /* @__PURE__ */ rememberedViews((address) => u8.subarray(address)),
  to(array) {
    if (!array) return 0;
    return array.buffer === u8.buffer ? array.byteOffset : allocateCopy(array);
  },
  takeBack(array, address) {
    if (!array || array.buffer === u8.buffer) return;
    array.set(u8.subarray(address, address + array.length));
    release(address);
  },
};

export const wholeInts: Storage<ArrayLike<number>> = {
  save: (address, values) => i32.set(values, address >> 2),
};

export const zeros: Storage<unknown> = { save() {} };
