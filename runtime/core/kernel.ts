import { memory } from './memory.ts';

type Listener = (batch: number, count: number) => void;

let listener: Listener;

/** Sets what a kernel's `handOver` import calls when it has a batch ready. */
export function onHandOver(next: Listener): void {
  listener = next;
}

/** Instantiates a compiled kernel module, given in base 64, on the shared memory. */
export function instantiate(base64: string): unknown {
  const module = new WebAssembly.Module(Uint8Array.fromBase64(base64));
  const env = { memory, handOver: (batch: number, count: number): void => listener(batch, count) };
  return { ...new WebAssembly.Instance(module, { env }).exports };
}
