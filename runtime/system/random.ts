// C's `rand`, with the sequence of wasi-libc: a 64-bit linear congruential generator, here in halves.

const MULTIPLIER_HIGH = 0x5851_f42d;
const MULTIPLIER_LOW = 0x4c95_7f2d;

/** The largest number that `rand` gives. */
export const RAND_MAX = 0x7fff_ffff;

const state = /* @__PURE__ */ new Uint32Array(2);

/** Starts the sequence of `rand` that belongs to a seed. Without a call, the seed is 1. */
export function srand(seed: number): void {
  state[0] = seed - 1;
  state[1] = 0;
}

/** The next pseudo-random number, from 0 to `RAND_MAX`. */
export function rand(): number {
  const low = state[0];
  const nextLow = (Math.imul(low, MULTIPLIER_LOW) + 1) >>> 0;
  // The product is inexact, but far closer than the 2^32 that this rounds to.
  const carry = Math.round((low * MULTIPLIER_LOW - nextLow) / 2 ** 32);
  state[1] = Math.imul(state[1], MULTIPLIER_LOW) + Math.imul(low, MULTIPLIER_HIGH) + carry;
  state[0] = nextLow;
  return state[1] >>> 1;
}

/** Allegro's name for `rand`. */
export function AL_RAND(): number {
  return rand();
}
