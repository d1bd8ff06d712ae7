// The record in the memory that tells a rasteriser where and how to draw. The kernels import this too.

// The indexes of its fields, which are all 32 bits. All four edges may be drawn on.
export const ORIGIN = 0;
export const PITCH = 1;
export const PIXEL_SIZE = 2;
export const COLOR = 3;
export const METHOD = 4;
export const LEFT = 5;
export const TOP = 6;
export const RIGHT = 7;
export const BOTTOM = 8;

// The methods. The last two hand batches over: of runs for a brush, or of points, gathered at ORIGIN.
export const SOLID = 0;
export const XOR = 1;
export const BRUSH = 2;
export const WALK = 3;

/** The 8-byte entries that a batch holds. */
export const BATCH_SIZE = 512;
