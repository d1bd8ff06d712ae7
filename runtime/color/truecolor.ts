// The truecolor pixel formats. Red is in the high bits, and alpha above it.

/** Widens a 5-bit level to 8 bits. */
function scale5(level: number): number {
  return ((level & 31) * 33) >> 2;
}

/** Widens a 6-bit level to 8 bits. */
export function scale6(level: number): number {
  return ((level & 63) * 65) >> 4;
}

/** The 15-bit pixel for levels from 0 to 255. */
export function makecol15(r: number, g: number, b: number): number {
  return ((r >> 3) << 10) | ((g >> 3) << 5) | (b >> 3);
}

/** The 16-bit pixel for levels from 0 to 255. */
export function makecol16(r: number, g: number, b: number): number {
  return ((r >> 3) << 11) | ((g >> 2) << 5) | (b >> 3);
}

/** The 24-bit pixel for levels from 0 to 255. */
export function makecol24(r: number, g: number, b: number): number {
  return (r << 16) | (g << 8) | b;
}

/** The 32-bit pixel for levels from 0 to 255, with an alpha of zero. */
export function makecol32(r: number, g: number, b: number): number {
  return makecol24(r, g, b);
}

/** The 32-bit pixel for levels and an alpha from 0 to 255. It is a C `int`, so it may be negative. */
export function makeacol32(r: number, g: number, b: number, a: number): number {
  return (a << 24) | makecol24(r, g, b);
}

/** The red of a 15-bit pixel, from 0 to 255. */
export function getr15(color: number): number {
  return scale5(color >> 10);
}

/** The green of a 15-bit pixel, from 0 to 255. */
export function getg15(color: number): number {
  return scale5(color >> 5);
}

/** The blue of a 15-bit pixel, from 0 to 255. */
export function getb15(color: number): number {
  return scale5(color);
}

/** The red of a 16-bit pixel, from 0 to 255. */
export function getr16(color: number): number {
  return scale5(color >> 11);
}

/** The green of a 16-bit pixel, from 0 to 255. */
export function getg16(color: number): number {
  return scale6(color >> 5);
}

/** The blue of a 16-bit pixel, from 0 to 255. */
export function getb16(color: number): number {
  return scale5(color);
}

/** The red of a 24-bit pixel, from 0 to 255. */
export function getr24(color: number): number {
  return (color >> 16) & 255;
}

/** The green of a 24-bit pixel, from 0 to 255. */
export function getg24(color: number): number {
  return (color >> 8) & 255;
}

/** The blue of a 24-bit pixel, from 0 to 255. */
export function getb24(color: number): number {
  return color & 255;
}

/** The red of a 32-bit pixel, from 0 to 255. */
export function getr32(color: number): number {
  return getr24(color);
}

/** The green of a 32-bit pixel, from 0 to 255. */
export function getg32(color: number): number {
  return getg24(color);
}

/** The blue of a 32-bit pixel, from 0 to 255. */
export function getb32(color: number): number {
  return getb24(color);
}

/** The alpha of a 32-bit pixel, from 0 to 255. */
export function geta32(color: number): number {
  return color >>> 24;
}
