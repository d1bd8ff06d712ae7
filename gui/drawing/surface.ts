// The bitmap that the GUI draws on, and drawing on it without disturbing the pointer.

import { type BITMAP, checkBitmap } from '../../runtime/bitmap/bitmap.ts';
import { set_clip_rect, set_clip_state } from '../../runtime/bitmap/clip.ts';
import { requireInit } from '../../runtime/core/lifecycle.ts';
import { TRUE } from '../../runtime/core/types.ts';
import { scare_mouse_area, unscare_mouse } from '../../runtime/input/scare.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import type { Area } from '../geometry.ts';

let target: BITMAP | null = null;

/** Has the GUI draw on a bitmap, or with `null` on the screen again. */
export function gui_set_screen(bmp: BITMAP | null): void {
  if (bmp) checkBitmap(bmp, 'gui_set_screen');
  target = bmp;
}

/** The bitmap that the GUI draws on. */
export function gui_get_screen(): BITMAP {
  return target ?? videoVariables.screen;
}

/** Throws in the name of `call` unless the GUI has something to draw on. */
export function requireSurface(call: string): void {
  requireInit(call);
  checkBitmap(gui_get_screen(), call, 'screen');
}

/** Clips the GUI's drawing to a size, whatever the program had set. */
export function resetClip(w: number, h: number): void {
  set_clip_rect(gui_get_screen(), 0, 0, w - 1, h - 1);
  set_clip_state(gui_get_screen(), TRUE);
}

/** Runs `draw` with the pointer off an area. */
export function underPointer<Result>({ x, y, w, h }: Area, draw: () => Result): Result {
  scare_mouse_area(x, y, w, h);
  try {
    return draw();
  } finally {
    unscare_mouse();
  }
}

/** The size of what can be seen of the GUI's bitmap, which for a virtual screen is less than all. */
export function visibleSize(): { w: number; h: number } {
  const surface = gui_get_screen();
  const { screen, SCREEN_W: w, SCREEN_H: h } = videoVariables;
  return surface === screen ? { w, h } : surface;
}
