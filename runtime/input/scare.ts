// Getting the pointer out of the way while a program draws on the screen. Calls nest.

import { is_same_bitmap } from '../bitmap/kinds.ts';
import { FALSE, TRUE } from '../core/types.ts';
import { videoVariables } from '../video/variables.ts';
import { pointerBox, pointerSurface, show_mouse } from './pointer.ts';
import { inputVariables } from './variables.ts';

/** Scares nested deeper than this are counted but never undone, as in Allegro. */
const MAX_NESTING = 16;

const undoSteps: ((() => void) | undefined)[] = [];
let nesting = 0;

function remember(undo?: () => void): void {
  if (nesting < MAX_NESTING) undoSteps[nesting] = undo;
  nesting++;
}

function thaw(): void {
  inputVariables.freeze_mouse_flag = FALSE;
}

/** Hides the pointer, if it is on the screen, until `unscare_mouse`. */
export function scare_mouse(): void {
  const surface = pointerSurface;
  if (!is_same_bitmap(videoVariables.screen, surface)) return remember();
  show_mouse(null);
  remember(() => show_mouse(surface?.depth ? surface : null));
}

/** Hides the pointer if it touches a rectangle, and otherwise holds it still, until `unscare_mouse`. */
export function scare_mouse_area(x: number, y: number, w: number, h: number): void {
  if (!is_same_bitmap(videoVariables.screen, pointerSurface)) return remember();
  x |= 0;
  y |= 0;
  const box = pointerBox();
  if (box.x < x + (w | 0) && box.y < y + (h | 0) && box.x + box.w >= x && box.y + box.h >= y)
    return scare_mouse();
  if (inputVariables.freeze_mouse_flag) return remember();
  inputVariables.freeze_mouse_flag = TRUE;
  remember(thaw);
}

/** Undoes the last `scare_mouse` or `scare_mouse_area`. */
export function unscare_mouse(): void {
  if (nesting > 0) undoSteps[--nesting]?.();
}
