// The fixed addresses of the memory. The first 64 KB stay empty, so that C's NULL points at nothing.

/** `key[]`, 128 bytes. */
export const KEY_ARRAY = 0x1_0000;

/** How many reads count toward the next millisecond so far. Compiled C adds to it without a call. */
export const READ_COUNT = 0x1_0080;

/** The C bridge's own data, up to 0x1_8000. */
export const C_BRIDGE_DATA = 0x1_0100;

/** The palettes and their tables of pixel values, up to 0x1_a400. */
export const PALETTE_DATA = 0x1_8000;

/** The rasterisers' pen, and then the runs that they gather for it, up to 0x1_d000. */
export const PEN = 0x1_b000;
export const PEN_RUNS = 0x1_c000;

/** The block that the blitting kernels work on, and the style in which it is blended, 32 bytes each. */
export const BLOCK = 0x1_e000;
export const BLEND_STYLE = 0x1_e020;

/** Each kernel module keeps its static data in a slot of its own, from here up to the heap. */
export const KERNEL_DATA = 0x2_0000;
export const KERNEL_SLOT_SIZE = 0x1_0000;

/** The allocator's first block starts here, which is where a C program is linked. */
export const HEAP_START = 0x40_0000;

/** Left free at the top, so that a kernel may load a whole vector at the end of any block. */
export const TOP_MARGIN = 0x100;
