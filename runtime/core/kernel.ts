import { memory } from './memory.ts';

/** Instantiates a compiled kernel module, given in base 64, on the shared memory. */
export function instantiate(base64: string): unknown {
  const module = new WebAssembly.Module(Uint8Array.fromBase64(base64));
  return { ...new WebAssembly.Instance(module, { env: { memory } }).exports };
}
