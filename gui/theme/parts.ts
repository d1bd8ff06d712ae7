// What themed controls are made of. Each part shows a control's state in the same way.

import { putpixel } from '../../runtime/draw/points.ts';
import { CS_BOUND, CS_DISABLED, CS_FOCUSED, CS_HOVER, CS_LOCKED } from '../controls/state.ts';
import { dottedOutline, drawPanel, drawShadow, outline } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { type Area, inset } from '../geometry.ts';
import { type GUI_THEME, themed } from './colors.ts';

const PADLOCK = [' ### ', '#   #', '#####', '#o#o#', '#ooo#', '#####'];

export function isPressed(state: number): boolean {
  return (state & (CS_HOVER | CS_BOUND)) === (CS_HOVER | CS_BOUND);
}

/** The colour of a surface that is `normal` until the mouse comes to it. */
export function tintFor(state: number, normal: keyof GUI_THEME): number {
  if (state & CS_DISABLED) return themed('face');
  if (state & CS_BOUND) return themed(state & CS_HOVER ? 'pressed' : 'raised');
  return themed(state & CS_HOVER ? 'hover' : normal);
}

export function edgeFor(state: number): number {
  return themed(state & CS_DISABLED ? 'dim' : state & (CS_HOVER | CS_BOUND) ? 'accent' : 'edge');
}

export function textFor(state: number): number {
  return themed(state & CS_DISABLED ? 'dim' : 'text');
}

export function accentFor(state: number): number {
  return themed(state & CS_DISABLED ? 'dim' : 'accent');
}

/** Lines the top and left of an area with one colour, and the bottom and right with another. */
export function drawBevel(area: Area, topLeft: number, bottomRight: number): void {
  outline(area, topLeft);
  drawShadow(area, bottomRight);
}

/** A block with round corners that stands out, unless it is held or disabled. */
export function drawKey(area: Area, state: number, normal: keyof GUI_THEME = 'raised'): void {
  const { x, y, w, h } = area;
  const tint = tintFor(state, normal);
  drawPanel(area, edgeFor(state), tint);
  if (state & CS_BOUND) drawBevel(inset(area, 1), themed('edge'), tint);
  else if (!(state & CS_DISABLED)) drawBevel(inset(area, 1), themed('light'), themed('shadow'));
  const behind = themed('face');
  for (const column of [x, x + w - 1])
    for (const row of [y, y + h - 1]) putpixel(gui_get_screen(), column, row, behind);
}

/** Fades what has been drawn in an area, for a picture that has no disabled form. */
export function fade({ x, y, w, h }: Area): void {
  const face = themed('face');
  for (let row = 0; row < h; row++) {
    for (let column = row & 1; column < w; column += 2) putpixel(gui_get_screen(), x + column, y + row, face);
  }
}

export function drawFocusRing(area: Area, state: number, paper: number): void {
  if (state & CS_FOCUSED) dottedOutline(area, textFor(state), paper);
}

/** Marks a locked control, in its top right corner. */
export function drawPadlock({ x, y, w }: Area, state: number): void {
  if (!(state & CS_LOCKED)) return;
  const colors: Record<string, number | undefined> = { '#': themed('text'), o: themed('note') };
  PADLOCK.forEach((cells, row) => {
    Array.from(cells, (cell) => colors[cell]).forEach((color, column) => {
      if (color !== undefined)
        putpixel(gui_get_screen(), x + w - cells.length - 2 + column, y + 2 + row, color);
    });
  });
}
