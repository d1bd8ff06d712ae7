// The frame and scroll bar that lists and text boxes share.

import { CLAMP } from '../../runtime/core/macros.ts';
import type { Ref } from '../../runtime/core/types.ts';
import { solid_mode } from '../../runtime/draw/brush.ts';
import { vline } from '../../runtime/draw/rectangles.ts';
import { D_GOTFOCUS } from '../constants.ts';
import { redraw } from '../dialog/messages.ts';
import { dottedOutline, fill, fillChequered, outline } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { type Area, divide, half, inset } from '../geometry.ts';
import { mouseX, mouseY } from '../mouse.ts';
import type { DIALOG } from '../structs.ts';
import { whileHeld } from './track.ts';

/** What a scroll bar takes off the right of an object, with the line that divides them. */
export const BAR_WIDTH = 12;

/** How much there is to scroll through: `size` rows, of which `rows` are in view. */
export interface Extent {
  readonly size: number;
  readonly rows: number;
}

export function hasBar({ size, rows }: Extent): boolean {
  return size > rows;
}

export function isMouseOnBar(d: DIALOG, extent: Extent): boolean {
  return hasBar(extent) && mouseX() >= d.x + d.w - BAR_WIDTH - 1;
}

export function clampOffset(offset: number, { size, rows }: Extent): number {
  return CLAMP(0, offset, size - rows);
}

/** The offset after a turn of the wheel, however many notches it was. */
export function wheelOffset(offset: number, notches: number, { size, rows }: Extent): number {
  const step = rows > 3 ? 3 : 1;
  return notches > 0 ? Math.max(0, offset - step) : Math.min(size - rows, offset + step);
}

/** What a number of rows comes to on the bar, in pixels. */
function toPixels(d: DIALOG, rows: number, size: number): number {
  return divide((d.h - 5) * rows + half(size), size);
}

export function troughOf({ x, y, w, h }: Area): Area {
  return { x: x + w - BAR_WIDTH + 1, y: y + 2, w: BAR_WIDTH - 3, h: h - 4 };
}

export function thumbOf(d: DIALOG, offset: number, { size, rows }: Extent): Area {
  const { x, y, w, h } = troughOf(d);
  const above = offset > 0 ? toPixels(d, offset, size) : 0;
  // As in Allegro, an offset that is past the end makes the thumb hang out of the trough.
  if (above >= h) return { x, y: y + h - 1, w, h: above - h + 2 };
  return { x, y: y + above, w, h: Math.min(toPixels(d, rows, size) + 1, h - above) };
}

export function drawScrollFrame(d: DIALOG, offset: number, extent: Extent, ink: number, paper: number): void {
  const drawLining = (area: Area): void =>
    d.flags & D_GOTFOCUS ? dottedOutline(area, ink, paper) : outline(area, paper);
  const inside = inset(d, 1);
  outline(d, ink);
  if (!hasBar(extent)) return drawLining(inside);
  const trough = troughOf(d);
  const thumb = thumbOf(d, offset, extent);
  vline(gui_get_screen(), trough.x - 2, inside.y, inside.y + inside.h - 1, ink);
  drawLining({ ...inside, w: inside.w - BAR_WIDTH });
  drawLining(inset(trough, -1));
  fill(trough, paper);
  // As in Allegro, a scroll bar leaves the drawing mode solid.
  solid_mode();
  fillChequered(thumb, ink, paper);
}

/** Scrolls for as long as the bar is held: by pages until the thumb is under the pointer, and then with it. */
export function dragBar(d: DIALOG, offset: Ref<number>, extent: Extent): void {
  const { size, rows } = extent;
  const scrollTo = (wanted: number): void => {
    if (clampOffset(wanted, extent) === offset.value) return;
    offset.value = clampOffset(wanted, extent);
    redraw(d);
  };
  whileHeld(() => {
    const above = toPixels(d, offset.value, size);
    const grip = mouseY() - troughOf(d).y - above;
    if (grip < 0 || grip > toPixels(d, rows, size)) return scrollTo(offset.value + (grip < 0 ? -rows : rows));
    const origin = mouseY() - above;
    whileHeld(() => scrollTo(divide(size * (mouseY() - origin) + half(d.h - 5), d.h - 5)));
  });
}

/** `d2`, where lists and text boxes keep how far they are scrolled. */
export function offsetOf(d: DIALOG): Ref<number> {
  return {
    get value(): number {
      return d.d2;
    },
    set value(offset: number) {
      d.d2 = offset;
    },
  };
}
