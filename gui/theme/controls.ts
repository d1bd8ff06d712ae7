// How a theme draws each stock control, given its state.

import { draw_sprite } from '../../runtime/blit/sprite.ts';
import { stretch_blit } from '../../runtime/blit/stretch.ts';
import { line } from '../../runtime/draw/lines.ts';
import { hline } from '../../runtime/draw/rectangles.ts';
import { D_SELECTED } from '../constants.ts';
import { type Extent, hasBar, thumbOf, troughOf } from '../controls/scrollbar.ts';
import { grooveOf, handleOf, slideOf } from '../controls/slide.ts';
import { CS_BOUND, CS_DISABLED, CS_HOVER } from '../controls/state.ts';
import { drawPanel, fill, outline } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { drawCentredLabel, drawLabel } from '../drawing/text.ts';
import { type Area, divide, inset } from '../geometry.ts';
import { extentOf } from '../lists/items.ts';
import { drawRows } from '../lists/rows.ts';
import { textOf } from '../pointers.ts';
import { placeMark } from '../procs/check.ts';
import { drawDraggable } from '../procs/drag.ts';
import { drawEdit, textAreaOf } from '../procs/edit.ts';
import { pictureOf } from '../procs/icon.ts';
import { SQUARE } from '../procs/radio.ts';
import { drawTextboxBody, textExtentOf } from '../procs/textbox.ts';
import type { DIALOG } from '../structs.ts';
import { themed } from './colors.ts';
import {
  accentFor,
  drawFocusRing,
  drawKey,
  drawPadlock,
  edgeFor,
  fade,
  isPressed,
  textFor,
  tintFor,
} from './parts.ts';

function isOn(d: DIALOG): boolean {
  return (d.flags & D_SELECTED) !== 0;
}

/** Where the label or picture of a button goes: a pixel lower while it is pressed. */
function contentOf(d: DIALOG, state: number, margin: number): Area {
  const area = inset(d, margin);
  return isPressed(state) ? { ...area, y: area.y + 1 } : area;
}

export function paintButton(d: DIALOG, state: number): void {
  drawKey(d, state);
  if (isOn(d)) fill(inset(d, state & (CS_HOVER | CS_BOUND) ? 3 : 1), accentFor(state));
  drawCentredLabel(textOf(d), contentOf(d, state, 0), isOn(d) ? themed('light') : textFor(state));
  drawFocusRing(inset(d, 2), state, tintFor(state, 'raised'));
}

export function paintIcon(d: DIALOG, state: number): void {
  const { x, y, w, h } = contentOf(d, state, 3);
  const picture = pictureOf(d, isOn(d) || isPressed(state));
  drawKey(d, state, isOn(d) ? 'accent' : 'raised');
  stretch_blit(picture, gui_get_screen(), 0, 0, picture.w, picture.h, x, y, w, h);
  if (isOn(d)) outline(inset(d, 1), accentFor(state));
  if (state & CS_DISABLED && !d.dp3) fade(inset(d, 1));
  drawFocusRing(inset(d, 2), state, tintFor(state, 'raised'));
}

export function paintDraggable(d: DIALOG, state: number): void {
  drawDraggable(d, () => {
    if (state & CS_DISABLED && !d.dp3) fade(d);
    if (state & (CS_HOVER | CS_BOUND)) outline(d, edgeFor(state));
    if (state & CS_BOUND) outline(inset(d, 1), tintFor(state, 'face'));
    drawFocusRing(inset(d, state & CS_BOUND ? 2 : state & CS_HOVER ? 1 : 0), state, themed('face'));
    drawPadlock(d, state);
  });
}

/** Draws all of a check box or radio button but its mark, and says where that goes. */
function paintOption(d: DIALOG, state: number, isLabelFirst: boolean): Area {
  const { mark, labelX } = placeMark(d, isLabelFirst);
  const paper = tintFor(state, 'face');
  fill(d, paper);
  drawFocusRing(d, state, paper);
  drawLabel(textOf(d), labelX, mark.y, textFor(state));
  return mark;
}

function markColorFor(state: number): number {
  return themed(state & CS_DISABLED ? 'face' : 'field');
}

export function paintCheck(d: DIALOG, state: number): void {
  const mark = paintOption(d, state, !d.d1);
  if (!isOn(d)) return drawPanel(mark, edgeFor(state), markColorFor(state));
  fill(mark, accentFor(state));
  const { x, y, w, h } = inset(mark, 1);
  const foot = divide(w, 3);
  for (const lift of [1, 2]) {
    line(gui_get_screen(), x, y + h - lift - foot, x + foot, y + h - lift, themed('light'));
    line(gui_get_screen(), x + foot, y + h - lift, x + w - 1, y + h - lift - (w - 1 - foot), themed('light'));
  }
}

export function paintRadio(d: DIALOG, state: number): void {
  const mark = paintOption(d, state, false);
  const disc = (margin: number, color: number): void => {
    const { x, y, w, h } = inset(mark, margin);
    // Rows are cut by hand, since `circlefill` has no even widths.
    for (let row = 0; row < h; row++) {
      const cut =
        d.d2 === SQUARE ? 0 : Math.round(w / 2 - Math.sqrt((w / 2) ** 2 - (row + 0.5 - h / 2) ** 2));
      hline(gui_get_screen(), x + cut, y + row, x + w - 1 - cut, color);
    }
  };
  disc(0, isOn(d) ? accentFor(state) : edgeFor(state));
  disc(1, markColorFor(state));
  if (isOn(d)) disc(divide(mark.w, 4), accentFor(state));
}

export function paintEdit(d: DIALOG, state: number): void {
  const paper = tintFor(state, 'field');
  fill(d, paper);
  if (textAreaOf(d).x > d.x) outline(d, edgeFor(state));
  drawEdit(d, textFor(state), paper);
}

export function paintSlider(d: DIALOG, state: number): void {
  const slide = slideOf(d);
  const groove = grooveOf(d, slide);
  const handle = handleOf(d, slide);
  const covered = slide.isVertical
    ? { ...groove, y: handle.y + 1, h: groove.y + groove.h - handle.y - 1 }
    : { ...groove, w: handle.x - groove.x + 1 };
  const paper = slide.picture ? tintFor(state, 'face') : themed('face');
  fill(d, paper);
  fill(groove, themed(state & CS_DISABLED ? 'raised' : 'shadow'));
  fill(covered, accentFor(state));
  drawFocusRing(d, state, paper);
  if (slide.picture) draw_sprite(gui_get_screen(), slide.picture, handle.x, handle.y);
  else drawKey(handle, state);
}

function paintScrollFrame(d: DIALOG, state: number, extent: Extent): void {
  const lining = tintFor(state, 'field');
  outline(d, edgeFor(state));
  outline(inset(d, 1), lining);
  if (hasBar(extent)) {
    const { x, y, w, h } = troughOf(d);
    const thumb = thumbOf(d, d.d2, extent);
    // Allegro's thumb shrinks to a line in a long list.
    const length = Math.min(Math.max(thumb.h, 5), h);
    fill({ x: x - 3, y, w: w + 3, h }, markColorFor(state));
    fill({ x, y, w, h }, themed('face'));
    drawKey({ ...thumb, y: Math.min(thumb.y, y + h - length), h: length }, state);
  }
  drawFocusRing(inset(d, 1), state, lining);
}

export function paintList(d: DIALOG, state: number): void {
  const extent = extentOf(d);
  const [ink, paper, accent] = [textFor(state), markColorFor(state), accentFor(state)];
  const ring = d.dp2 ? ([ink, paper] as const) : undefined;
  drawRows(d, extent, { ink, paper, current: accent, selected: accent, selectedInk: themed('light'), ring });
  paintScrollFrame(d, state, extent);
}

export function paintTextbox(d: DIALOG, state: number): void {
  drawTextboxBody(d, textFor(state), markColorFor(state));
  paintScrollFrame(d, state, textExtentOf(d));
}
