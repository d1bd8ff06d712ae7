import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { putpixel } from './points.ts';

/** Draws a straight line. Both ends are part of it. */
export function line(bmp: BITMAP, x1: number, y1: number, x2: number, y2: number, color: number): void {
  checkBitmap(bmp, 'line');
  const dx = (x2 | 0) - (x1 | 0);
  const dy = (y2 | 0) - (y1 | 0);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const along = (delta: number, step: number): number =>
    step && Math.sign(delta) * Math.round((Math.abs(delta) * step) / steps);
  for (let step = 0; step <= steps; step++) {
    putpixel(bmp, (x1 | 0) + along(dx, step), (y1 | 0) + along(dy, step), color);
  }
}
