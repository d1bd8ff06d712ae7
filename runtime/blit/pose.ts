// Where a rotated sprite goes, and the spans of the bitmap that it covers.

import { type BITMAP, BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { rotateKernel } from '../compiled/rotate.ts';
import { ONE, type fixed, ftofix, itofix } from '../maths/fixed.ts';
import { setBlock, setRuns } from './block.ts';
import { Scratch, scratch } from '../core/scratch.ts';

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

const RADIANS = Math.PI / (128 * ONE);

const SPAN_BYTES = 16;

/** What the kernel may write past its list of spans, and past the pixels that it fetches. */
const SPARE_SPANS = 3;
const SPILL_BYTES = 16;

const spanList = /* @__PURE__ */ new Scratch();

/** Lists the visible spans of a posed sprite from `list` on, and gives their number. */
function trace(list: number, bmp: BITMAP, sprite: BITMAP, pose: Pose): number {
  const { x, y, cx, cy, angle, scale, isFlipped } = pose;
  // The angle is taken as less than half a turn either way.
  const radians = ((angle << 8) >> 8) * RADIANS;
  const cos = ftofix(Math.cos(radians));
  const sin = ftofix(Math.sin(radians));
  setBlock(sprite.address, sprite.pitch, bmp.address, bmp.pitch, 0, 0);
  rotateKernel().place(sprite.w, sprite.h, x, y, cx, cy, cos, sin, scale | 0, isFlipped);
  return rotateKernel().trace(list, sprite.w, sprite.h, bmp.left, bmp.top, bmp.right, bmp.bottom);
}

function listFor(bmp: BITMAP, call: string): number {
  return spanList.reserve(SPAN_BYTES * (bmp.h + SPARE_SPANS), call);
}

/** Draws a posed sprite of the bitmap's depth, without its transparent pixels. */
export function drawSpans(bmp: BITMAP, sprite: BITMAP, pose: Pose, call: string): void {
  const list = listFor(bmp, call);
  rotateKernel().draw(bmp.depth, list, trace(list, bmp, sprite, pose));
}

/** Makes the block the runs that a posed sprite covers, with its pixels for them, transparent ones too. */
export function fetchSpans(bmp: BITMAP, sprite: BITMAP, pose: Pose, call: string): void {
  const list = listFor(bmp, call);
  const count = trace(list, bmp, sprite, pose);
  const pixels = scratch(
    rotateKernel().area(list, count) * BYTES_PER_PIXEL(sprite.depth) + SPILL_BYTES,
    call,
  );
  setRuns(pixels, list, rotateKernel().fetch(sprite.depth, bmp.depth, list, count, pixels));
}
