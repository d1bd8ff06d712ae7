// Lends a worker's runs one memory, wiped in between. A new one for each run would cost a short run
// half of its time, in page faults and in the full collections that so large an allocation sets off.

import type { MemoryLender } from '../../hosts/headless/launch.ts';

/** A kernel may store this far past the last block. */
const SPILL = 0x1_0000;
/** Past this, wiping takes longer than starting afresh, and would keep the pages resident. */
const MOST_TO_WIPE = 32 * 2 ** 20;

let spare: { readonly memory: WebAssembly.Memory; readonly pages: number } | undefined;

export interface Loan extends MemoryLender {
  /** Makes the memory ready for the next run. */
  wipe(): void;
}

/** A C program can write anywhere, so what it has used is never lent again. */
export function startLoan(isC: boolean): Loan {
  let lent: typeof spare;
  let used = Infinity;
  return {
    borrow(pages): WebAssembly.Memory {
      lent =
        spare?.pages === pages
          ? spare
          : { memory: new WebAssembly.Memory({ initial: pages, maximum: pages }), pages };
      spare = undefined;
      return lent.memory;
    },
    giveBack(highestAddress): void {
      used = highestAddress;
    },
    wipe(): void {
      if (!lent || isC || used > MOST_TO_WIPE) return;
      new Uint8Array(lent.memory.buffer).fill(0, 0, used + SPILL);
      spare = lent;
    },
  };
}
