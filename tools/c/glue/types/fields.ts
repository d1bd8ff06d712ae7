// The fields that are kept up only if the program uses them: the functions of vtables, which would
// otherwise all be bundled, and the insides of fonts and sprites and a bitmap's clipping, which take time.

import { allocateZeros, writeWord } from '../memory.ts';
import { type CFunction, newPointer } from '../pointers.ts';
import type { Layout } from '../struct.ts';

/** For each `STRUCT.field` in use, its function pointer or 0. */
const used = /* @__PURE__ */ new Map<string, number>();

/** Whether the program might write to a bitmap's clip fields. Every call that takes a bitmap asks. */
export let writesClipping = false;

export function useFields(fields: Record<string, CFunction | null>): void {
  for (const [name, method] of Object.entries(fields)) used.set(name, method ? newPointer(method) : 0);
  writesClipping = used.has('BITMAP.clip');
}

export function usesField<Field extends string>({ name }: Layout<Field>, field: Field): boolean {
  return used.has(`${name}.${field}`);
}

/** A new struct of zeros, apart from those of its functions that the program uses. */
export function allocateWithMethods({ name, size, at }: Layout): number {
  const address = allocateZeros(size);
  for (const field in at) writeWord(address + at[field], used.get(`${name}.${field}`) ?? 0);
  return address;
}
