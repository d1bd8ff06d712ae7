// Rotated and scaled sprites. Their depth may differ from the bitmap's.

import { type BITMAP, BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { maskColor } from '../bitmap/depth.ts';
import { getb_depth, getg_depth, getr_depth, makecol_depth } from '../color/pixel.ts';
import { readPixel, writePixel } from '../draw/pixel.ts';
import { ONE, type fixed } from '../maths/fixed.ts';
import { forEachRow } from './block.ts';
import { checkPair } from './checks.ts';
import { type Pose, centred, drawSpans, fetchSpans, pivoted } from './pose.ts';

/** As in Allegro, what is left out is the bitmap's mask colour, although the sprite has another. */
function convertRun(fromDepth: number, from: number, depth: number, to: number, length: number): void {
  const mask = maskColor(depth);
  for (; length > 0; length--, from += BYTES_PER_PIXEL(fromDepth), to += BYTES_PER_PIXEL(depth)) {
    const pixel = readPixel(from, fromDepth);
    if (pixel === mask) continue;
    const r = getr_depth(fromDepth, pixel);
    writePixel(
      to,
      depth,
      makecol_depth(depth, r, getg_depth(fromDepth, pixel), getb_depth(fromDepth, pixel)),
    );
  }
}

function drawPosed(bmp: BITMAP, sprite: BITMAP, pose: Pose, call: string): void {
  checkPair(sprite, bmp, call);
  if (sprite.depth === bmp.depth) return drawSpans(bmp, sprite, pose, call);
  fetchSpans(bmp, sprite, pose, call);
  forEachRow(BYTES_PER_PIXEL(sprite.depth), (from, to, w) =>
    convertRun(sprite.depth, from, bmp.depth, to, w),
  );
}

/** Draws a sprite at (x, y), turned clockwise about its centre. A full turn is `itofix(256)`. */
export function rotate_sprite(bmp: BITMAP, sprite: BITMAP, x: number, y: number, angle: fixed): void {
  drawPosed(bmp, sprite, centred(sprite, x, y, angle, ONE, false), 'rotate_sprite');
}

/** Like `rotate_sprite`, with the sprite's top and bottom exchanged first. */
export function rotate_sprite_v_flip(bmp: BITMAP, sprite: BITMAP, x: number, y: number, angle: fixed): void {
  drawPosed(bmp, sprite, centred(sprite, x, y, angle, ONE, true), 'rotate_sprite_v_flip');
}

/** Like `rotate_sprite`, and scales the sprite too. */
export function rotate_scaled_sprite(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
  scale: fixed,
): void {
  drawPosed(bmp, sprite, centred(sprite, x, y, angle, scale, false), 'rotate_scaled_sprite');
}

/** Like `rotate_scaled_sprite`, with the sprite's top and bottom exchanged first. */
export function rotate_scaled_sprite_v_flip(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
  scale: fixed,
): void {
  drawPosed(bmp, sprite, centred(sprite, x, y, angle, scale, true), 'rotate_scaled_sprite_v_flip');
}

/** Draws a sprite with its pixel (cx, cy) at (x, y), turned clockwise about that point. */
export function pivot_sprite(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
): void {
  drawPosed(bmp, sprite, pivoted(x, y, cx, cy, angle, ONE, false), 'pivot_sprite');
}

/** Like `pivot_sprite`, with the sprite's top and bottom exchanged first. */
export function pivot_sprite_v_flip(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
): void {
  drawPosed(bmp, sprite, pivoted(x, y, cx, cy, angle, ONE, true), 'pivot_sprite_v_flip');
}

/** Like `pivot_sprite`, and scales the sprite too. */
export function pivot_scaled_sprite(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
  scale: fixed,
): void {
  drawPosed(bmp, sprite, pivoted(x, y, cx, cy, angle, scale, false), 'pivot_scaled_sprite');
}

/** Like `pivot_scaled_sprite`, with the sprite's top and bottom exchanged first. */
export function pivot_scaled_sprite_v_flip(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
  scale: fixed,
): void {
  drawPosed(bmp, sprite, pivoted(x, y, cx, cy, angle, scale, true), 'pivot_scaled_sprite_v_flip');
}
