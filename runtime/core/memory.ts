// The one WebAssembly memory, which holds all pixels, tables, and a C program if there is one.
// It never grows, since growing would empty every `line[]` view; untouched pages cost nothing.

/** Replaced by the bundler with `mode13h.memory` of the program's package.json. */
declare const MODE13H_MEMORY_MB: number | undefined;

/** A host that runs one program after another may provide the memory, all zeros. */
declare const MODE13H_MEMORY: { borrow(pages: number): WebAssembly.Memory } | undefined;

const DEFAULT_MB = 512;
const PAGES_PER_MB = 16;

/** The size of the memory, in MB. */
export const MEMORY_MB: number = typeof MODE13H_MEMORY_MB === 'number' ? MODE13H_MEMORY_MB : DEFAULT_MB;

function createMemory(): WebAssembly.Memory {
  const pages = MEMORY_MB * PAGES_PER_MB;
  if (typeof MODE13H_MEMORY === 'object') return MODE13H_MEMORY.borrow(pages);
  return new WebAssembly.Memory({ initial: pages, maximum: pages });
}

export const memory: WebAssembly.Memory = /* @__PURE__ */ createMemory();

/** The whole memory, as bytes and as wider cells: index those by address divided by their size. */
export const u8: Uint8Array<ArrayBuffer> = /* @__PURE__ */ (() => new Uint8Array(memory.buffer))();
export const u16: Uint16Array<ArrayBuffer> = /* @__PURE__ */ (() => new Uint16Array(memory.buffer))();
export const i32: Int32Array<ArrayBuffer> = /* @__PURE__ */ (() => new Int32Array(memory.buffer))();

/** A view of `count` 32-bit cells from an address. */
export function cellsAt(address: number, count: number): Int32Array<ArrayBuffer> {
  return new Int32Array(memory.buffer, address, count);
}
