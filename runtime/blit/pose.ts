// Where a rotated sprite goes, and the spans of the bitmap that it covers.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { rotateKernel } from '../compiled/rotate.ts';
import { i32 } from '../core/memory.ts';
import { pixelAddress } from '../draw/pixel.ts';
import { ONE, type fixed, fixmul, ftofix, itofix } from '../maths/fixed.ts';
import { checkPair } from './block.ts';
import { scratch } from './scratch.ts';

/** The point (cx, cy) of a sprite is put at (x, y) of a bitmap, and the sprite is turned and scaled about it. */
export interface Pose {
  x: fixed;
  y: fixed;
  cx: fixed;
  cy: fixed;
  angle: fixed;
  scale: fixed;
  isFlipped: boolean;
}

/** A sprite that is turned about its centre, from where it would be with its top left corner at (x, y). */
export function centred(
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
  scale: fixed,
  isFlipped: boolean,
): Pose {
  // A missing sprite is reported when it is drawn, in the name of the call.
  const w = sprite?.w;
  const h = sprite?.h;
  const half = (side: number): fixed => (Math.imul(side, scale) / 2) | 0;
  return {
    x: (itofix(x) + half(w)) | 0,
    y: (itofix(y) + half(h)) | 0,
    cx: w << 15,
    cy: h << 15,
    angle,
    scale,
    isFlipped,
  };
}

/** A sprite that is turned about its pixel (cx, cy), which is put at (x, y). */
export function pivoted(
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
  scale: fixed,
  isFlipped: boolean,
): Pose {
  return { x: itofix(x), y: itofix(y), cx: itofix(cx), cy: itofix(cy), angle, scale, isFlipped };
}

/** The cells of a span in the kernel's list. */
const SPAN = { x: 0, y: 1, length: 2, cells: 5 };
const RADIANS = Math.PI / (128 * ONE);

/** The addresses at which the last list of spans starts and ends. */
export const spans = { start: 0, end: 0 };

/** Finds the visible spans of a posed sprite, and says whether there are any. */
export function traceSpans(bmp: BITMAP, sprite: BITMAP, pose: Pose, call: string): boolean {
  checkPair(sprite, bmp, call);
  // The angle is taken as less than half a turn either way.
  const radians = ((pose.angle << 8) >> 8) * RADIANS;
  const cos = ftofix(Math.cos(radians));
  const sin = ftofix(Math.sin(radians));
  const w = fixmul(itofix(sprite.w), pose.scale);
  const h = fixmul(itofix(sprite.h), pose.scale);
  const cx = fixmul(pose.cx, pose.scale);
  const cy = fixmul(pose.cy, pose.scale);
  let x = pose.x - fixmul(cx, cos) + fixmul(cy, sin);
  let y = pose.y - fixmul(cx, sin) - fixmul(cy, cos);
  let downX = -fixmul(h, sin) | 0;
  let downY = fixmul(h, cos);
  if (pose.isFlipped) [x, y, downX, downY] = [x + downX, y + downY, -downX, -downY];

  const kernel = rotateKernel();
  kernel.place(sprite.w, sprite.h, x | 0, y | 0, fixmul(w, cos), fixmul(w, sin), downX | 0, downY | 0);
  spans.start = scratch(listBytes(bmp) + rowBytes(bmp), call);
  spans.end = kernel.trace(spans.start, sprite.w, sprite.h, bmp.left, bmp.top, bmp.right, bmp.bottom);
  return spans.end > spans.start;
}

function listBytes(bmp: BITMAP): number {
  return 4 * SPAN.cells * bmp.h;
}

/** Room for a row at any depth. */
function rowBytes(bmp: BITMAP): number {
  return 4 * bmp.w;
}

/** Takes the pixels of a row of a sprite, and the address in the bitmap where they belong. */
export interface RowSink {
  rows(from: number, fromPitch: 0, to: number, toPitch: 0, w: number, h: 1): void;
}

/** Hands the sprite's pixels for each of the last spans to `sink`, from the top. */
export function fetchSpans(bmp: BITMAP, sprite: BITMAP, sink: RowSink): void {
  const { start, end } = spans;
  const row = start + listBytes(bmp);
  for (let span = start; span < end; span += 4 * SPAN.cells) {
    const cell = span >> 2;
    rotateKernel().fetch(sprite.depth, span, span + 4 * SPAN.cells, sprite.address, sprite.pitch, row);
    sink.rows(
      row,
      0,
      pixelAddress(bmp, i32[cell + SPAN.x], i32[cell + SPAN.y]),
      0,
      i32[cell + SPAN.length],
      1,
    );
  }
}
