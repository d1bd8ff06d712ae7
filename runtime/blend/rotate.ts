// Rotated and scaled sprites that are translucent or lit. They have the bitmap's depth.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { maskColor } from '../bitmap/depth.ts';
import { checkSameDepth } from '../blit/checks.ts';
import { type Pose, centred, fetchSpans, pivoted } from '../blit/pose.ts';
import { ONE, type fixed } from '../maths/fixed.ts';
import { paintLit, paintTrans } from './paint.ts';

function drawTrans(bmp: BITMAP, sprite: BITMAP, pose: Pose, call: string): void {
  checkSameDepth(sprite, bmp, call);
  fetchSpans(bmp, sprite, pose, call);
  paintTrans(bmp.depth, bmp.depth, maskColor(bmp.depth), false, call);
}

function drawLit(bmp: BITMAP, sprite: BITMAP, pose: Pose, level: number, call: string): void {
  checkSameDepth(sprite, bmp, call);
  fetchSpans(bmp, sprite, pose, call);
  paintLit(bmp.depth, level | 0, maskColor(bmp.depth), false, call);
}

/** `rotate_sprite`, blended in like `draw_trans_sprite`. */
export function rotate_sprite_trans(bmp: BITMAP, sprite: BITMAP, x: number, y: number, angle: fixed): void {
  drawTrans(bmp, sprite, centred(sprite, x, y, angle, ONE, false), 'rotate_sprite_trans');
}

/** `rotate_sprite_v_flip`, blended in like `draw_trans_sprite`. */
export function rotate_sprite_v_flip_trans(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
): void {
  drawTrans(bmp, sprite, centred(sprite, x, y, angle, ONE, true), 'rotate_sprite_v_flip_trans');
}

/** `rotate_scaled_sprite`, blended in like `draw_trans_sprite`. */
export function rotate_scaled_sprite_trans(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
  scale: fixed,
): void {
  drawTrans(bmp, sprite, centred(sprite, x, y, angle, scale, false), 'rotate_scaled_sprite_trans');
}

/** `rotate_scaled_sprite_v_flip`, blended in like `draw_trans_sprite`. */
export function rotate_scaled_sprite_v_flip_trans(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
  scale: fixed,
): void {
  drawTrans(bmp, sprite, centred(sprite, x, y, angle, scale, true), 'rotate_scaled_sprite_v_flip_trans');
}

/** `pivot_sprite`, blended in like `draw_trans_sprite`. */
export function pivot_sprite_trans(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
): void {
  drawTrans(bmp, sprite, pivoted(x, y, cx, cy, angle, ONE, false), 'pivot_sprite_trans');
}

/** `pivot_sprite_v_flip`, blended in like `draw_trans_sprite`. */
export function pivot_sprite_v_flip_trans(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
): void {
  drawTrans(bmp, sprite, pivoted(x, y, cx, cy, angle, ONE, true), 'pivot_sprite_v_flip_trans');
}

/** `pivot_scaled_sprite`, blended in like `draw_trans_sprite`. */
export function pivot_scaled_sprite_trans(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
  scale: fixed,
): void {
  drawTrans(bmp, sprite, pivoted(x, y, cx, cy, angle, scale, false), 'pivot_scaled_sprite_trans');
}

/** `pivot_scaled_sprite_v_flip`, blended in like `draw_trans_sprite`. */
export function pivot_scaled_sprite_v_flip_trans(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
  scale: fixed,
): void {
  drawTrans(bmp, sprite, pivoted(x, y, cx, cy, angle, scale, true), 'pivot_scaled_sprite_v_flip_trans');
}

/** `rotate_sprite`, at a light level like `draw_lit_sprite`. */
export function rotate_sprite_lit(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
  level: number,
): void {
  drawLit(bmp, sprite, centred(sprite, x, y, angle, ONE, false), level, 'rotate_sprite_lit');
}

/** `rotate_sprite_v_flip`, at a light level like `draw_lit_sprite`. */
export function rotate_sprite_v_flip_lit(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
  level: number,
): void {
  drawLit(bmp, sprite, centred(sprite, x, y, angle, ONE, true), level, 'rotate_sprite_v_flip_lit');
}

/** `rotate_scaled_sprite`, at a light level like `draw_lit_sprite`. */
export function rotate_scaled_sprite_lit(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
  scale: fixed,
  level: number,
): void {
  drawLit(bmp, sprite, centred(sprite, x, y, angle, scale, false), level, 'rotate_scaled_sprite_lit');
}

/** `rotate_scaled_sprite_v_flip`, at a light level like `draw_lit_sprite`. */
export function rotate_scaled_sprite_v_flip_lit(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  angle: fixed,
  scale: fixed,
  level: number,
): void {
  drawLit(bmp, sprite, centred(sprite, x, y, angle, scale, true), level, 'rotate_scaled_sprite_v_flip_lit');
}

/** `pivot_sprite`, at a light level like `draw_lit_sprite`. */
export function pivot_sprite_lit(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
  level: number,
): void {
  drawLit(bmp, sprite, pivoted(x, y, cx, cy, angle, ONE, false), level, 'pivot_sprite_lit');
}

/** `pivot_sprite_v_flip`, at a light level like `draw_lit_sprite`. */
export function pivot_sprite_v_flip_lit(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
  level: number,
): void {
  drawLit(bmp, sprite, pivoted(x, y, cx, cy, angle, ONE, true), level, 'pivot_sprite_v_flip_lit');
}

/** `pivot_scaled_sprite`, at a light level like `draw_lit_sprite`. */
export function pivot_scaled_sprite_lit(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
  scale: fixed,
  level: number,
): void {
  drawLit(bmp, sprite, pivoted(x, y, cx, cy, angle, scale, false), level, 'pivot_scaled_sprite_lit');
}

/** `pivot_scaled_sprite_v_flip`, at a light level like `draw_lit_sprite`. */
export function pivot_scaled_sprite_v_flip_lit(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  cx: number,
  cy: number,
  angle: fixed,
  scale: fixed,
  level: number,
): void {
  drawLit(bmp, sprite, pivoted(x, y, cx, cy, angle, scale, true), level, 'pivot_scaled_sprite_v_flip_lit');
}
