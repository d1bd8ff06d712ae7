import type { BITMAP } from '../bitmap/bitmap.ts';
import { pass } from '../time/clock.ts';
import { display } from './display.ts';

/** Counts a copy of `w` by `h` pixels: onto at least half of the screen, it is a frame and takes 1 ms. */
export function passFrame(dest: BITMAP, w: number, h: number): void {
  if (display !== undefined && dest.root === display.videoMemory && 2 * w * h >= display.w * display.h) {
    pass(1, 'frame');
  }
}
