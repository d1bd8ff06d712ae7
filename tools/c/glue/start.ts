// Loads a compiled program into the machine's memory and runs its `main`.

import { tryAllocate } from '../../../runtime/core/heap.ts';
import { onExit } from '../../../runtime/core/lifecycle.ts';
import { HEAP_START } from '../../../runtime/core/memory-map.ts';
import { MEMORY_MB, memory } from '../../../runtime/core/memory.ts';
import { argv } from '../../../runtime/system/arguments.ts';
import { exit } from '../../../runtime/system/init.ts';
import { MAIN } from './abi.ts';
import { allocateWords, readWord } from './memory.ts';
import { type CFunction, useTable } from './pointers.ts';
import { shareErrno } from './system/errors.ts';
import { saveOpenFiles } from './system/files.ts';
import { systemCalls } from './system/wasi.ts';
import { blameC, keepLongStacks } from './traps.ts';
import { allocateText } from './types/text.ts';

const PAGE_SIZE = 0x1_0000;
const UNBUFFERED = 2;

export interface Program {
  /** The module, in base 64. */
  readonly wasm: string;
  /** The pages of memory up to the end of its data and stack. */
  readonly pages: number;
  readonly imports: Record<string, unknown>;
  /** The signature of each function pointer from 1 up. */
  readonly signatures: readonly string[];
  /** Ties the library's variables to the program's. */
  share(): void;
}

let exports: Record<string, unknown> = {};

/** The address of one of the program's variables. */
export function addressOfVariable(name: string): number {
  return (exports[name] as WebAssembly.Global).value;
}

/** One of the functions of the C library that the linker was told to export. */
export function libc(name: string): CFunction {
  return exports[name] as CFunction;
}

function claimMemory(end: number): void {
  if (tryAllocate(end - HEAP_START) === HEAP_START) return;
  const needed = Math.ceil(end / 2 ** 20);
  throw new Error(
    `The program needs ${needed} MB to start; raise mode13h.memory in package.json from ${MEMORY_MB} MB`,
  );
}

function load(program: Program): void {
  claimMemory(program.pages * PAGE_SIZE);
  const module = new WebAssembly.Module(Uint8Array.fromBase64(program.wasm));
  const imports = { env: { ...program.imports, memory }, wasi_snapshot_preview1: systemCalls() };
  exports = new WebAssembly.Instance(module, imports).exports;
  useTable(exports.__indirect_function_table as WebAssembly.Table, program.signatures);
  shareErrno(addressOfVariable('errno'));
  program.share();
}

/** Every way of ending shuts Allegro down, but so does `allegro_exit`, which the program outlives. */
function flushFiles(): void {
  libc('fflush')(0);
  saveOpenFiles();
  onExit(flushFiles);
}

export function start(program: Program): never {
  keepLongStacks();
  load(program);
  try {
    libc('_initialize')();
    // So that `printf` and `allegro_message` come out in order.
    libc('setvbuf')(readWord(addressOfVariable('stdout')), 0, UNBUFFERED, 0);
    onExit(flushFiles);
    const words = allocateWords([...argv.map(allocateText), 0]);
    return exit(libc(MAIN)(argv.length, words, words + 4 * argv.length));
  } catch (error) {
    throw blameC(error);
  }
}
