// Internal variables that the core keeps in its own way. For a program that uses one, each call into the
// library first hands over what C has written to it, and afterwards brings C's copy up to date.

import { readWord, writeWord } from '../memory.ts';
import type { Storage } from './conversion.ts';

export interface Followed {
  get(): number;
  set?(value: number): unknown;
}

const following: { address: number; variable: Followed; agreed: number }[] = [];

function handOver(): void {
  for (const { address, variable, agreed } of following) {
    if (readWord(address) !== agreed) variable.set?.(readWord(address));
  }
  bringUpToDate();
}

function bringUpToDate(): void {
  for (const entry of following) writeWord(entry.address, (entry.agreed = entry.variable.get()));
}

export const followed: Storage<Followed> = {
  save(address, variable) {
    following.push({ address, variable, agreed: 0 });
    bringUpToDate();
  },
};

export function followingVariables(imports: Record<string, (...words: unknown[]) => unknown>): object {
  const wrapped = Object.entries(imports).map(([name, call]) => [
    name,
    (...words: unknown[]): unknown => {
      handOver();
      const result = call(...words);
      // A callback may have written to one.
      handOver();
      return result;
    },
  ]);
  return Object.fromEntries(wrapped) as object;
}
