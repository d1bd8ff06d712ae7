// Hue, saturation and value. Every step is rounded to single precision, as C's `float` is.

import type { Ref } from '../core/types.ts';

const fround = Math.fround;

/** Turns a hue in degrees, and a saturation and value from 0 to 1, into levels from 0 to 255. */
export function hsv_to_rgb(
  h: number,
  s: number,
  v: number,
  r: Ref<number>,
  g: Ref<number>,
  b: Ref<number>,
): void {
  h = fround(h);
  // The remainder of doubles is slow, and most hues need none.
  let sixths = fround((h >= 0 && h < 360 ? h : h % 360) / 60);
  if (sixths < 0) sixths = fround(sixths + 6);
  const sector = sixths | 0;

  const value = fround(fround(v) * 255);
  const chroma = fround(value * fround(s));
  const slope = fround(chroma * fround(sixths - sector)) || 0;
  const rounded = fround(value + 0.5);
  const floor = fround(rounded - chroma);
  const high = rounded | 0;
  const low = floor | 0;
  const middle = fround(sector & 1 ? rounded - slope : floor + slope) | 0;

  // Each level is highest for two sectors and lowest for the two opposite.
  const level = (turn: number): number =>
    turn === 5 || turn === 0 ? high : turn === 2 || turn === 3 ? low : middle;
  r.value = level(sector % 6);
  g.value = level((sector + 4) % 6);
  b.value = level((sector + 2) % 6);
}

/** Turns levels from 0 to 255 into a hue from 0 to 360, and a saturation and value from 0 to 1. */
export function rgb_to_hsv(
  r: number,
  g: number,
  b: number,
  h: Ref<number>,
  s: Ref<number>,
  v: Ref<number>,
): void {
  r |= 0;
  g |= 0;
  b |= 0;
  const highest = Math.max(r, g, b);
  const chroma = highest - Math.min(r, g, b);
  const hue = (primary: number, lean: number): number => fround(primary + fround((lean * 60) / chroma));

  if (chroma === 0) h.value = 0;
  else if (g === highest) h.value = hue(120, b - r);
  else if (r === highest) h.value = hue(g < b ? 360 : 0, g - b);
  else h.value = hue(240, r - g);
  s.value = chroma && fround(chroma / highest);
  v.value = fround(highest * fround(1 / 255));
}
