// Every call that draws one bitmap on another, in one shape.

import * as allegro from 'mode13h';
import type { BITMAP, RLE_SPRITE } from 'mode13h';

/** Draws `from` on `to`, with as many of the numbers as the call takes. */
export type Drawing = (to: BITMAP, from: BITMAP, numbers: number[]) => void;

type Call = (...values: unknown[]) => void;

function shaped(name: string, call: Call): Drawing {
  if (name.endsWith('blit')) return (to, from, numbers) => call(from, to, ...numbers);
  if (!/rle|compiled/.test(name)) return (to, from, numbers) => call(to, from, ...numbers);
  return (to, from, numbers) => {
    const rle: RLE_SPRITE = allegro.get_rle_sprite(from);
    try {
      call(to, rle, ...numbers);
    } finally {
      allegro.destroy_rle_sprite(rle);
    }
  };
}

export const DRAWINGS: [name: string, draw: Drawing][] = Object.entries(allegro)
  .filter(([name]) => /blit$|^(draw|rotate|pivot|stretch)_.*(sprite|character)/.test(name))
  .map(([name, call]) => [name, shaped(name, call as Call)]);

/** A bitmap whose every pixel comes from `colorAt`. */
export function painted(
  depth: number,
  w: number,
  h: number,
  colorAt: (x: number, y: number) => number,
): BITMAP {
  const bmp = allegro.create_bitmap_ex(depth, w, h);
  for (let y = 0; y < h; y++) for (let x = 0; x < w; x++) allegro.putpixel(bmp, x, y, colorAt(x, y));
  return bmp;
}

export function pixelsOf(bmp: BITMAP): number[][] {
  return bmp.line.map((_, y) => Array.from({ length: bmp.w }, (_, x) => allegro.getpixel(bmp, x, y)));
}
