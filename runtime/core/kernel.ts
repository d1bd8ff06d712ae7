import { memory } from './memory.ts';

type Listener = (batch: number, count: number) => void;

let listener: Listener;

/** Sets what a kernel's `handOver` import calls when it has a batch ready. */
export function onHandOver(next: Listener): void {
  listener = next;
}

/** Instantiates a compiled kernel module on the shared memory. Hex gzips a quarter smaller than base 64. */
export function instantiate(hex: string): unknown {
  const module = new WebAssembly.Module(Uint8Array.fromHex(hex));
  const env = { memory, handOver: (batch: number, count: number): void => listener(batch, count) };
  return { ...new WebAssembly.Instance(module, { env }).exports };
}
