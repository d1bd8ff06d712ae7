// Allegro's variables. Those that a program uses live in its memory, and the library reads them there.

import { VARIABLE_GROUPS } from '../../../gui/globals.ts';
import { readWord, writeWord } from './memory.ts';
import type { Conversion, Storage } from './types/conversion.ts';

export type VariableType<Value> = Conversion<Value> | Storage<Value>;

function storageOf<Value>(type: VariableType<Value>): Storage<Value> {
  if ('save' in type) return type;
  return {
    load: (address) => type.from(readWord(address)),
    save: (address, value) => writeWord(address, type.to(value)),
  };
}

/** Gives C its copy of something that the library never reassigns. */
export function shareConstant<Value>(address: number, type: VariableType<Value>, value: Value): void {
  storageOf(type).save(address, value);
}

export function shareVariable<Value>(address: number, type: VariableType<Value>, name: string): void {
  const group = VARIABLE_GROUPS.find((variables) => name in variables)!;
  const storage = storageOf(type);
  storage.save(address, Reflect.get(group, name) as Value);
  Object.defineProperty(group, name, {
    get: () => storage.load!(address),
    set(value: Value) {
      storage.save(address, value);
    },
  });
}
