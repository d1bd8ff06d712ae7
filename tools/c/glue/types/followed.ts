// Internals that the core keeps in its own way. For a program that uses one, each call into the library
// first hands over what C has written to it, and afterwards brings C's copy up to date.

import { readWord, writeWord } from '../memory.ts';
import type { Storage } from './conversion.ts';

export interface Followed {
  get(): number;
  set?(value: number): unknown;
}

/** By the address of C's copy. `agreed` is what that held when the two last agreed. */
const following = /* @__PURE__ */ new Map<number, { variable: Followed; agreed: number }>();

function reconcile(): void {
  for (const [address, entry] of following) {
    if (readWord(address) !== entry.agreed) entry.variable.set?.(readWord(address));
    writeWord(address, (entry.agreed = entry.variable.get()));
  }
}

export const followed: Storage<Followed> = {
  save(address, variable) {
    following.set(address, { variable, agreed: readWord(address) });
    reconcile();
  },
};

export function stopFollowing(address: number): void {
  following.delete(address);
}

export function followingVariables(imports: Record<string, (...words: unknown[]) => unknown>): object {
  const wrapped = Object.entries(imports).map(([name, call]) => [
    name,
    (...words: unknown[]): unknown => {
      reconcile();
      const result = call(...words);
      reconcile();
      return result;
    },
  ]);
  return Object.fromEntries(wrapped) as object;
}
