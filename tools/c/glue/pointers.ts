// Function pointers. Those of C index the module's table; later numbers stand for functions of ours.

import { i32 } from '../../../runtime/core/memory.ts';
import { CALL_TARGET, MAX_POINTERS, SIGNATURES, signatureId } from './abi.ts';
import { badPointer, readWord } from './memory.ts';

/** A function that takes and gives C's own numbers. */
export type CFunction = (...words: number[]) => number;

type WasmValue = number | bigint | undefined;

const functions: CFunction[] = [];
let signatures: readonly string[] = [];

/** Takes on the module's table, given the signature of each pointer from 1 up. */
export function useTable(table: WebAssembly.Table, tableSignatures: readonly string[]): void {
  signatures = ['', ...tableSignatures];
  functions.length = signatures.length;
  for (let pointer = 1; pointer < signatures.length; pointer++) {
    functions[pointer] = table.get(pointer) as CFunction;
  }
  i32.set(signatures.slice(0, MAX_POINTERS).map(signatureId), SIGNATURES >> 2);
}

export function functionAt(pointer: number): CFunction {
  const target = functions[pointer];
  if (target) return target;
  throw pointer ? badPointer(pointer, 'is not a function') : new Error('bad pointer: NULL was called');
}

/** A pointer through which C can call `target`. */
export function newPointer(target: CFunction): number {
  return functions.push(target) - 1;
}

function coerce(value: WasmValue, letter: string): WasmValue {
  if (letter === 'j') return typeof value === 'bigint' ? value : BigInt(Math.trunc(value || 0));
  return typeof value === 'bigint' ? Number(BigInt.asIntN(32, value)) : (value ?? 0);
}

/** The import that takes calls of `signature` whose target has another. What is missing is zero. */
export function adapter(signature: string): (...args: WasmValue[]) => WasmValue {
  return (...args) => {
    const pointer = readWord(CALL_TARGET);
    const target = functionAt(pointer) as (...args: WasmValue[]) => WasmValue;
    const wanted = signatures[pointer] ?? '';
    for (let index = 1; index < wanted.length; index++)
      args[index - 1] = coerce(args[index - 1], wanted[index]);
    return coerce(target(...args), signature[0]);
  };
}
