import { allocate, release } from '../core/heap.ts';

let address = 0;
let size = 0;

/** The address of a work area of at least `bytes`. It is valid until the next call. */
export function scratch(bytes: number, call: string): number {
  if (bytes > size) {
    const larger = allocate(2 * bytes, call);
    release(address);
    address = larger;
    size = 2 * bytes;
  }
  return address;
}
