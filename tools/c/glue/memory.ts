// The memory as C sees it. A pointer need not be aligned, and one outside the memory is an error.

import { allocate } from '../../../runtime/core/heap.ts';
import { memory, u8 } from '../../../runtime/core/memory.ts';

export const view: DataView = /* @__PURE__ */ new DataView(memory.buffer);

export function readWord(address: number): number {
  return view.getInt32(address, true);
}

export function writeWord(address: number, value: number): void {
  view.setInt32(address, value, true);
}

/** A new block of zeros, which C may `free`. */
export function allocateZeros(size: number): number {
  const address = allocate(size, 'malloc');
  u8.fill(0, address, address + size);
  return address;
}

/** A new block that holds these words. */
export function allocateWords(words: readonly number[]): number {
  const address = allocate(4 * words.length, 'malloc');
  words.forEach((word, index) => writeWord(address + 4 * index, word));
  return address;
}

const LOANS_SIZE = 0x1_0000;

/** A stack of short-lived copies, which is quicker than the allocator. */
const loans = { start: 0, top: 0 };

/** Room for an argument of a C callback, until `endLoan`. Ending a loan ends all later ones. */
export function startLoan(size: number): number {
  if (!loans.start) loans.top = loans.start = allocate(LOANS_SIZE, 'malloc');
  if (loans.top + size > loans.start + LOANS_SIZE) throw new RangeError('Maximum call stack size exceeded');
  return (loans.top += size) - size;
}

export function endLoan(address: number): void {
  loans.top = Math.min(loans.top, address);
}

/** A new block that holds a copy of these bytes and then a zero. */
export function allocateCopy(bytes: Uint8Array): number {
  const address = allocateZeros(bytes.length + 1);
  u8.set(bytes, address);
  return address;
}

export function badPointer(address: number, problem: string): Error {
  return new Error(`bad pointer: 0x${(address >>> 0).toString(16)} ${problem}`);
}

/** Throws unless there is memory at `address`, which is not NULL. */
export function checkAddress(address: number): number {
  if (address > 0 && address < u8.length) return address;
  throw address ? badPointer(address, 'is outside the memory') : new Error('bad pointer: NULL was used');
}
