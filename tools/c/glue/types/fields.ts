// The fields that are filled in only if the program uses them: the functions of vtables, which would
// otherwise all be bundled, and the insides of fonts and sprites, which take time to lay out.

import { allocateZeros, writeWord } from '../memory.ts';
import { type CFunction, newPointer } from '../pointers.ts';
import type { Layout } from '../struct.ts';

/** For each `STRUCT.field` in use, its function pointer or 0. */
const used = /* @__PURE__ */ new Map<string, number>();

export function useFields(fields: Record<string, CFunction | null>): void {
  for (const [name, method] of Object.entries(fields)) used.set(name, method ? newPointer(method) : 0);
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
