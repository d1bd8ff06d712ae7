// Ordered dithering to 15 and 16 bits.

/** For each remainder of a level, the eight columns at which it rounds up, as bits. */
const ROUND_UP_COLUMNS = [0x00, 0x10, 0x44, 0x92, 0xaa, 0x6d, 0xbb, 0xef];

/** How far the pattern is shifted on each row. */
const ROW_SHIFTS = [1, 5, 2, 7, 4, 0, 6, 3];

/** A level from 0 to 255, cut to `bits` bits. */
function dither(level: number, bits: number, column: number): number {
  const remainder = (level << (bits - 5)) & 7;
  const rounded = (level >> (8 - bits)) + ((ROUND_UP_COLUMNS[remainder] >> (column & 7)) & 1);
  return rounded - (rounded >> bits);
}

function ditherHicolor(greenBits: number, r: number, g: number, b: number, x: number, y: number): number {
  const column = (x | 0) + ROW_SHIFTS[y & 7];
  return (
    (dither(r, 5, column) << (5 + greenBits)) |
    (dither(g, greenBits, column + 2) << 5) |
    dither(b, 5, column + 3)
  );
}

/** `makecol15`, dithered for the pixel at (`x`, `y`), which hides the bands in a gradient. */
export function makecol15_dither(r: number, g: number, b: number, x: number, y: number): number {
  return ditherHicolor(5, r, g, b, x, y);
}

/** `makecol16`, dithered for the pixel at (`x`, `y`), which hides the bands in a gradient. */
export function makecol16_dither(r: number, g: number, b: number, x: number, y: number): number {
  return ditherHicolor(6, r, g, b, x, y);
}
