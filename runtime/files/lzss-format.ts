// The sizes of Allegro's LZSS. runtime/kernels/unpack.ts describes the format.

/** How far back a match may reach. */
export const RING_SIZE = 4096;
export const LONGEST_MATCH = 18;
