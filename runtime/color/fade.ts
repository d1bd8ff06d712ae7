// Fading from one palette to another.

import { inInterrupt, pass } from '../time/clock.ts';
import { isTimerInstalled } from '../time/timers.ts';
import { timeVariables } from '../time/variables.ts';
import { TRUE } from '../core/types.ts';
import { get_palette, set_palette_range } from './palette.ts';
import { type ConstPalette, LAST_COLOR, PALETTE, checkPalette } from './rgb.ts';
import { black_palette } from './stock-palettes.ts';

const STEPS = 64;

/**
 * Puts a mix of two palettes in the entries `from` to `to` of `output`. `position` runs from 0, nearly
 * all `source`, to 63, nearly all `dest`.
 */
export function fade_interpolate(
  source: ConstPalette,
  dest: ConstPalette,
  output: PALETTE,
  position: number,
  from: number,
  to: number,
): void {
  position |= 0;
  from |= 0;
  to |= 0;
  for (const pal of [source, dest, output]) checkPalette(pal, 'fade_interpolate', from, to);
  // As in Allegro, the weights add up to 63 out of 64, so every step is a little dark.
  const mix = (a: number, b: number): number =>
    (((a & 255) * (63 - position) + (b & 255) * position) / STEPS) & 255;
  for (let index = from; index <= to; index++) {
    const entry = output[index];
    entry.r = mix(source[index].r, dest[index].r);
    entry.g = mix(source[index].g, dest[index].g);
    entry.b = mix(source[index].b, dest[index].b);
  }
}

function fade(
  source: ConstPalette,
  dest: ConstPalette,
  speed: number,
  from: number,
  to: number,
  call: string,
): void {
  for (const pal of [source, dest]) checkPalette(pal, call, from | 0, to | 0);
  // In C, a speed below 1 never ends.
  speed = Math.max(1, speed | 0);
  const between = PALETTE();
  const show = (step: number): void => {
    fade_interpolate(source, dest, between, step, from, to);
    set_palette_range(between, from, to, TRUE);
  };

  if (isTimerInstalled && !inInterrupt) {
    const start = timeVariables.retrace_count;
    const dueStep = (): number =>
      isTimerInstalled ? Math.trunc(((timeVariables.retrace_count - start) * speed) / 2) : STEPS;
    for (let step; (step = dueStep()) < STEPS;) {
      show(step);
      while (dueStep() === step) pass(1);
    }
  } else {
    // With no timer to count retraces, each step lasts for two.
    for (let step = 0; step < STEPS; step += speed) {
      show(step);
      show(step);
    }
  }
  set_palette_range(dest, from, to, TRUE);
}

function currentPalette(): PALETTE {
  const pal = PALETTE();
  get_palette(pal);
  return pal;
}

/** `fade_from`, for the entries `from` to `to` only. */
export function fade_from_range(
  source: ConstPalette,
  dest: ConstPalette,
  speed: number,
  from: number,
  to: number,
): void {
  fade(source, dest, speed, from, to, 'fade_from_range');
}

/** `fade_in`, for the entries `from` to `to` only. */
export function fade_in_range(pal: ConstPalette, speed: number, from: number, to: number): void {
  fade(black_palette, pal, speed, from, to, 'fade_in_range');
}

/** `fade_out`, for the entries `from` to `to` only. */
export function fade_out_range(speed: number, from: number, to: number): void {
  fade(currentPalette(), black_palette, speed, from, to, 'fade_out_range');
}

/** Fades from one palette to another. Speed 1 takes 1.8 seconds, and 64 is all but instant. */
export function fade_from(source: ConstPalette, dest: ConstPalette, speed: number): void {
  fade(source, dest, speed, 0, LAST_COLOR, 'fade_from');
}

/** Fades from black to a palette, at a speed from 1 to 64. */
export function fade_in(pal: ConstPalette, speed: number): void {
  fade(black_palette, pal, speed, 0, LAST_COLOR, 'fade_in');
}

/** Fades from the current palette to black, at a speed from 1 to 64. */
export function fade_out(speed: number): void {
  fade(currentPalette(), black_palette, speed, 0, LAST_COLOR, 'fade_out');
}
