// All the passes, which turn clang's unoptimised IR into IR that behaves in WebAssembly as on a PC.

import { instrumentAccesses } from './accesses.ts';
import { type Corrections, checkCalls } from './calls.ts';
import { narrowPrintedIntegers } from './formats.ts';
import { relinkFunctions } from './functions.ts';
import { guardStack } from './stack.ts';
import { placeVariables } from './variables.ts';

/** `defined` are the uninitialised variables that this file gives storage to. */
export function rewrite(source: string, defined: readonly string[], corrections: Corrections): string {
  // Accesses come first, so that only the program's own volatile reads are counted.
  const passes = [
    instrumentAccesses,
    (ir: string): string => placeVariables(ir, new Set(defined)),
    narrowPrintedIntegers,
    (ir: string): string => checkCalls(ir, corrections),
    guardStack,
    relinkFunctions,
  ];
  return passes.reduce((ir, pass) => pass(ir), source);
}
