// The primitives that are made of upright rectangles.

import { type BITMAP, BYTES_PER_PIXEL, checkBitmap } from '../bitmap/bitmap.ts';
import { fillKernel } from '../compiled/fill.ts';
import { brush, fillSolid, solidBrush } from './brush.ts';
import { pixelAddress } from './pixel.ts';

/** Fills what the clipping lets through between two opposite corners, which are whole numbers. */
export function fillBetween(
  bmp: BITMAP,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: number,
  call: string,
): void {
  const left = Math.max(Math.min(x1, x2), bmp.left);
  const top = Math.max(Math.min(y1, y2), bmp.top);
  const right = Math.min(Math.max(x1, x2), bmp.right - 1);
  const bottom = Math.min(Math.max(y1, y2), bmp.bottom - 1);
  if (left > right || top > bottom) return;
  const w = (right - left + 1) | 0;
  const h = (bottom - top + 1) | 0;
  if (brush === solidBrush) fillSolid(bmp, left, top, w, h, color | 0);
  else brush.fillRect(bmp, left, top, w, h, color | 0, call);
}

/** Draws a horizontal line. Both ends are part of it. */
export function hline(bmp: BITMAP, x1: number, y: number, x2: number, color: number): void {
  checkBitmap(bmp, 'hline');
  fillBetween(bmp, x1 | 0, y | 0, x2 | 0, y | 0, color, 'hline');
}

/** Draws a vertical line. Both ends are part of it. */
export function vline(bmp: BITMAP, x: number, y1: number, y2: number, color: number): void {
  checkBitmap(bmp, 'vline');
  fillBetween(bmp, x | 0, y1 | 0, x | 0, y2 | 0, color, 'vline');
}

/** Fills the rectangle between two opposite corners. Both are part of it. */
export function rectfill(bmp: BITMAP, x1: number, y1: number, x2: number, y2: number, color: number): void {
  checkBitmap(bmp, 'rectfill');
  fillBetween(bmp, x1 | 0, y1 | 0, x2 | 0, y2 | 0, color, 'rectfill');
}

function drawSides(
  bmp: BITMAP,
  left: number,
  top: number,
  right: number,
  bottom: number,
  color: number,
): void {
  fillBetween(bmp, left, top, right, top, color, 'rect');
  if (bottom > top) fillBetween(bmp, left, bottom, right, bottom, color, 'rect');
  if (bottom - top < 2) return;
  fillBetween(bmp, left, top + 1, left, bottom - 1, color, 'rect');
  if (right > left) fillBetween(bmp, right, top + 1, right, bottom - 1, color, 'rect');
}

/** Outlines the rectangle between two opposite corners, drawing no pixel twice. */
export function rect(bmp: BITMAP, x1: number, y1: number, x2: number, y2: number, color: number): void {
  checkBitmap(bmp, 'rect');
  const left = Math.min(x1 | 0, x2 | 0);
  const right = Math.max(x1 | 0, x2 | 0);
  const top = Math.min(y1 | 0, y2 | 0);
  const bottom = Math.max(y1 | 0, y2 | 0);
  const isAllVisible = left >= bmp.left && right < bmp.right && top >= bmp.top && bottom < bmp.bottom;
  if (!isAllVisible || brush !== solidBrush) return drawSides(bmp, left, top, right, bottom, color);
  const size = BYTES_PER_PIXEL(bmp.depth);
  fillKernel().outlineRect(
    pixelAddress(bmp, left, top),
    bmp.pitch,
    right - left + 1,
    bottom - top + 1,
    size,
    color | 0,
  );
}

/** @internal A bitmap's clip rectangle. As in Allegro, clearing and flooding keep to it even while clipping is off. */
export function clipRectangle(bmp: BITMAP): Pick<BITMAP, 'left' | 'top' | 'right' | 'bottom'> {
  const { cl, ct, cr, cb, w, h } = bmp;
  return { left: Math.max(cl, 0), top: Math.max(ct, 0), right: Math.min(cr, w), bottom: Math.min(cb, h) };
}

function clearClipRectangle(bmp: BITMAP, color: number, call: string): void {
  checkBitmap(bmp, call);
  const { left, top, right, bottom } = clipRectangle(bmp);
  if (left < right && top < bottom) fillSolid(bmp, left, top, right - left, bottom - top, color | 0);
}

/** Fills the clip rectangle with a colour, whatever the drawing mode. */
export function clear_to_color(bmp: BITMAP, color: number): void {
  clearClipRectangle(bmp, color, 'clear_to_color');
}

/** Fills the clip rectangle with colour 0, whatever the drawing mode. */
export function clear_bitmap(bmp: BITMAP): void {
  clearClipRectangle(bmp, 0, 'clear_bitmap');
}

/** The older name of `clear_bitmap`. */
export function clear(bmp: BITMAP): void {
  clearClipRectangle(bmp, 0, 'clear');
}
