// Changing all the objects of a dialog at once.

import { videoVariables } from '../../runtime/video/variables.ts';
import { half } from '../geometry.ts';
import { checkDialog } from '../misuse.ts';
import { type DIALOG, objectsOf, truncateFields } from '../structs.ts';

/** Moves a dialog's objects together, to where `place` wants the area that encloses them. */
function move(dialog: DIALOG[], call: string, place: (w: number, h: number) => [x: number, y: number]): void {
  checkDialog(dialog, call);
  const objects = objectsOf(dialog);
  objects.forEach(truncateFields);
  const least = (of: (d: DIALOG) => number): number =>
    objects.reduce((low, d) => Math.min(low, of(d)), Infinity);
  const left = least((d) => d.x);
  const top = least((d) => d.y);
  const [x, y] = place(-least((d) => left - d.x - d.w), -least((d) => top - d.y - d.h));
  for (const d of objects) {
    d.x += x - left;
    d.y += y - top;
  }
}

/** Moves a dialog so that its top left corner is at a point. */
export function position_dialog(dialog: DIALOG[], x: number, y: number): void {
  move(dialog, 'position_dialog', () => [x | 0, y | 0]);
}

/** Moves a dialog to the middle of the screen. */
export function centre_dialog(dialog: DIALOG[]): void {
  move(dialog, 'centre_dialog', (w, h) => [
    half(videoVariables.SCREEN_W - w),
    half(videoVariables.SCREEN_H - h),
  ]);
}

/** Gives all the objects of a dialog the same two colours. */
export function set_dialog_color(dialog: DIALOG[], fg: number, bg: number): void {
  checkDialog(dialog, 'set_dialog_color');
  for (const d of objectsOf(dialog)) {
    d.fg = fg | 0;
    d.bg = bg | 0;
  }
}
