// Structs that both sides change. Their fields live in C's memory, and the object reads them from there.

import { release } from '../../../../runtime/core/heap.ts';
import { allocateZeros, badPointer, checkAddress, readWord, writeWord } from '../memory.ts';
import type { Layout } from '../struct.ts';
import { type Conversion, int } from './conversion.ts';
import { allocateWithMethods } from './fields.ts';

/** The conversions of a struct's fields that are not plain numbers. */
export type FieldTypes = Readonly<
  Record<string, Partial<Conversion<never>> | Partial<Conversion<unknown>> | object>
>;

const ADDRESS = Symbol('address');

interface Placed {
  [ADDRESS]: number;
}

export function addressOf(struct: object): number {
  return (struct as Placed)[ADDRESS];
}

function typeOf(types: FieldTypes, field: string): Conversion<unknown> {
  return (types[field] ?? int) as Conversion<unknown>;
}

/** Copies the fields that an object has into a struct. */
export function writeFields(address: number, layout: Layout, object: object, types: FieldTypes = {}): number {
  for (const [field, offset] of Object.entries(layout.at)) {
    if (field in object) writeWord(address + offset, typeOf(types, field).to(Reflect.get(object, field)));
  }
  return address;
}

function accessor(offset: number, type: Conversion<unknown>): PropertyDescriptor & ThisType<Placed> {
  return {
    enumerable: true,
    configurable: true,
    get() {
      return type.from(readWord(this[ADDRESS] + offset));
    },
    set(value) {
      writeWord(this[ADDRESS] + offset, type.to(value));
    },
  };
}

/** The objects of one struct, one to an address. Every field is a word. */
export class SharedStructs<Struct extends object> implements Conversion<Struct | null> {
  readonly #layout: Layout;
  readonly #types: FieldTypes;
  readonly #accessors: PropertyDescriptorMap = {};
  readonly #prototype: object;
  readonly #objects = new Map<number, Struct>();

  /** The getters of `derived` are added to the fields, or replace them. */
  constructor(layout: Layout, types: FieldTypes = {}, derived: object = {}) {
    this.#layout = layout;
    this.#types = types;
    for (const [field, offset] of Object.entries(layout.at)) {
      this.#accessors[field] = accessor(offset, typeOf(types, field));
    }
    Object.assign(this.#accessors, Object.getOwnPropertyDescriptors(derived));
    this.#prototype = Object.defineProperties({}, this.#accessors);
  }

  from(address: number): Struct | null {
    if (!address) return null;
    return this.#objects.get(address) ?? this.#place(Object.create(this.#prototype) as Struct, address);
  }

  to(object: Struct | null): number {
    if (!object) return 0;
    return addressOf(object) ?? this.moveTo(allocateZeros(this.#layout.size), object);
  }

  /** Moves the fields of an object of the library's into C's memory. It stays the same object. */
  moveTo(address: number, object: Struct): number {
    writeFields(address, this.#layout, object, this.#types);
    this.#place(Object.defineProperties(object, this.#accessors), address);
    return address;
  }

  /** Has the next struct at this one's address be another object. */
  forget(object: Struct): void {
    this.#objects.delete(addressOf(object));
  }

  free(object: Struct | null): void {
    if (!object) return;
    this.forget(object);
    release(addressOf(object));
  }

  #place(object: Struct, address: number): Struct {
    (object as Placed)[ADDRESS] = checkAddress(address);
    this.#objects.set(address, object);
    return object;
  }
}

/** Objects that C only holds and hands back. Each has a block, for an address of its own. */
export class Handles<Held extends object> implements Conversion<Held | null> {
  readonly #name: string;
  readonly #place: (object: Held) => number;
  readonly #objects = new Map<number, Held>();
  readonly #addresses = new WeakMap<Held, number>();
  #lastAddress = 0;
  #last: Held | null = null;

  /** `place` makes the block, if C can read something there. */
  constructor(name: string, place: (object: Held) => number = () => allocateZeros(4)) {
    this.#name = name;
    this.#place = place;
  }

  from(address: number): Held | null {
    if (address === this.#lastAddress) return this.#last;
    const object = address ? this.#objects.get(address) : null;
    if (object === undefined) throw badPointer(address, `is not a ${this.#name}, or is one that was freed`);
    this.#lastAddress = address;
    return (this.#last = object);
  }

  to(object: Held | null): number {
    if (!object) return 0;
    const address = this.#addresses.getOrInsertComputed(object, this.#place);
    this.#objects.set(address, object);
    return address;
  }

  free(object: Held | null): void {
    const address = object && this.#addresses.get(object);
    if (!address) return;
    this.#objects.delete(address);
    this.#addresses.delete(object);
    this.#lastAddress = 0;
    this.#last = null;
    release(address);
  }
}

/** Structs that C only reads: each is copied again whenever C is given it. */
export function copiedStructs(layout: Layout, types: FieldTypes): Conversion<object | null> {
  const handles = new Handles<object>(layout.name, () => allocateWithMethods(layout));
  return {
    from: (address) => handles.from(address),
    to: (object) => (object ? writeFields(handles.to(object), layout, object, types) : 0),
  };
}
