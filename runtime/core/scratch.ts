import { allocate, release } from './heap.ts';

/** A work area in the memory, which grows to the most that was ever asked of it. */
export class Scratch {
  #address = 0;
  #size = 0;

  /** The address of at least `bytes`. What they held is lost. */
  reserve(bytes: number, call: string): number {
    if (bytes > this.#size) this.#grow(Math.max(bytes, 2 * this.#size), call);
    return this.#address;
  }

  #grow(size: number, call: string): void {
    const address = allocate(size, call);
    release(this.#address);
    this.#address = address;
    this.#size = size;
  }
}

const shared = /* @__PURE__ */ new Scratch();

/** The address of at least `bytes` that are needed only briefly. They are valid until the next call. */
export function scratch(bytes: number, call: string): number {
  return shared.reserve(bytes, call);
}
