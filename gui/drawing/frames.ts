// The rectangles that every object is made of.

import { BYTES_PER_PIXEL } from '../../runtime/bitmap/bitmap.ts';
import { makecol } from '../../runtime/color/pixel.ts';
import { chequerKernel } from '../../runtime/compiled/chequer.ts';
import { brush, solidBrush } from '../../runtime/draw/brush.ts';
import { pixelAddress } from '../../runtime/draw/pixel.ts';
import { putpixel } from '../../runtime/draw/points.ts';
import { hline, rect, rectfill, vline } from '../../runtime/draw/rectangles.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import { D_DISABLED } from '../constants.ts';
import { type Area, inset } from '../geometry.ts';
import type { DIALOG } from '../structs.ts';
import { gui_get_screen } from './surface.ts';

/** The colour of an object's text and lines. */
export function inkOf(d: DIALOG): number {
  return d.flags & D_DISABLED ? videoVariables.gui_mg_color : d.fg;
}

export function fill({ x, y, w, h }: Area, color: number): void {
  rectfill(gui_get_screen(), x, y, x + w - 1, y + h - 1, color);
}

export function outline({ x, y, w, h }: Area, color: number): void {
  rect(gui_get_screen(), x, y, x + w - 1, y + h - 1, color);
}

/** Fills an area like a chessboard, with `ink` where `x + y + parity` is even. */
export function fillChequered({ x, y, w, h }: Area, ink: number, paper: number, parity = 0): void {
  const surface = gui_get_screen();
  const left = Math.max(x, surface.left);
  const top = Math.max(y, surface.top);
  const columns = Math.min(x + w, surface.right) - left;
  const rows = Math.min(y + h, surface.bottom) - top;
  const first = (left + top + parity) & 1 ? paper : ink;
  const second = (left + top + parity) & 1 ? ink : paper;
  if (brush === solidBrush) {
    const at = pixelAddress(surface, left, top);
    return chequerKernel().fillChequered(
      at,
      surface.pitch,
      columns,
      rows,
      BYTES_PER_PIXEL(surface.depth),
      first,
      second,
    );
  }
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) putpixel(surface, left + j, top + i, (i + j) & 1 ? second : first);
  }
}

/** An outline whose pixels alternate between two colours, as the focus is shown. */
export function dottedOutline({ x, y, w, h }: Area, ink: number, paper: number): void {
  fillChequered({ x, y, w, h: 1 }, ink, paper, x + y);
  fillChequered({ x, y: y + h - 1, w, h: 1 }, ink, paper, x + y);
  fillChequered({ x, y: y + 1, w: 1, h: h - 2 }, ink, paper, x + y);
  fillChequered({ x: x + w - 1, y: y + 1, w: 1, h: h - 2 }, ink, paper, x + y);
}

export function drawPanel(area: Area, ink: number, paper: number): void {
  fill(inset(area, 1), paper);
  outline(area, ink);
}

/** The part of an area that its shadow leaves. */
export function faceOf({ x, y, w, h }: Area): Area {
  return { x, y, w: w - 1, h: h - 1 };
}

/** Shades the last column and row of an area. */
export function drawShadow({ x, y, w, h }: Area, color = makecol(0, 0, 0)): void {
  vline(gui_get_screen(), x + w - 1, y + 1, y + h - 1, color);
  hline(gui_get_screen(), x + 1, y + h - 1, x + w - 1, color);
}
