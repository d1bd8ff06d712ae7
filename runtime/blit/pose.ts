// Where a rotated sprite goes, and the spans of the bitmap that it covers.

import { type BITMAP, BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { rotateKernel } from '../compiled/rotate.ts';
import { ONE, type fixed, ftofix, itofix } from '../maths/fixed.ts';
import { Scratch, scratch } from './scratch.ts';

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
  const kernel = rotateKernel();
  kernel.place(
    sprite.w,
    sprite.h,
    x,
    y,
    cx,
    cy,
    ftofix(Math.cos(radians)),
    ftofix(Math.sin(radians)),
    scale | 0,
    isFlipped,
  );
  return kernel.trace(list, sprite.w, sprite.h, bmp.left, bmp.top, bmp.right, bmp.bottom);
}

/** Draws a posed sprite of the bitmap's depth, without its transparent pixels. */
export function drawSpans(bmp: BITMAP, sprite: BITMAP, pose: Pose, call: string): void {
  const list = spanList.reserve(SPAN_BYTES * (bmp.h + SPARE_SPANS), call);
  const count = trace(list, bmp, sprite, pose);
  rotateKernel().draw(bmp.depth, list, count, sprite.address, sprite.pitch, bmp.address, bmp.pitch);
}

/** Takes `count` runs of a bitmap, each a pair of an address and a length, and their pixels end to end. */
export interface RunSink {
  runs(from: number, list: number, count: number): void;
}

/** Hands `sink` the visible pixels of a posed sprite, transparent ones too. */
export function fetchSpans(bmp: BITMAP, sprite: BITMAP, pose: Pose, sink: RunSink, call: string): void {
  const list = spanList.reserve(SPAN_BYTES * (bmp.h + SPARE_SPANS), call);
  const count = trace(list, bmp, sprite, pose);
  const kernel = rotateKernel();
  const { depth, address, pitch } = sprite;
  const pixels = scratch(kernel.area(list, count) * BYTES_PER_PIXEL(depth) + SPILL_BYTES, call);
  const runs = kernel.fetch(
    depth,
    list,
    count,
    address,
    pitch,
    pixels,
    bmp.address,
    bmp.pitch,
    BYTES_PER_PIXEL(bmp.depth),
  );
  sink.runs(pixels, list, runs);
}
