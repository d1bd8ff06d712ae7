// Drawing whole bitmaps without their transparent pixels.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { expandedPalette } from '../color/palette.ts';
import { blitKernel } from '../compiled/blit.ts';
import { convertKernel } from '../compiled/convert.ts';
import { mirrorKernel } from '../compiled/mirror.ts';
import { pixelAddress } from '../draw/pixel.ts';
import { checkPair, checkSameDepth, depthMismatch } from './checks.ts';
import {
  DRAW_SPRITE_H_FLIP,
  DRAW_SPRITE_VH_FLIP,
  DRAW_SPRITE_V_FLIP,
  clipFlipped,
  clipSprite,
  isUnclipped,
} from './clip.ts';

/** Draws a sprite that is known to have the bitmap's depth. */
export function drawMasked(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  const { w, h } = sprite;
  if (isUnclipped(bmp, x, y, w, h)) {
    blitKernel().masked(bmp.depth, sprite.address, sprite.pitch, pixelAddress(bmp, x, y), bmp.pitch, w, h);
  } else if (clipSprite(bmp, sprite, x, y)) blitKernel().maskBlock(bmp.depth);
}

/** Draws a sprite of the bitmap's own depth, with any of the flips. */
export function drawFlipped(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  flip: number,
  call: string,
): void {
  checkSameDepth(sprite, bmp, call);
  if (!clipFlipped(bmp, sprite, x | 0, y | 0, flip)) return;
  if (flip & DRAW_SPRITE_H_FLIP) mirrorKernel().mirrorBlock(bmp.depth);
  else blitKernel().maskBlock(bmp.depth);
}

/**
 * Draws a sprite with its top left corner at (x, y), leaving out its transparent pixels. It has the
 * bitmap's depth, or 8 bits and the colours of the current palette.
 */
export function draw_sprite(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  checkPair(sprite, bmp, 'draw_sprite');
  const { depth } = bmp;
  if (sprite.depth === depth) return drawMasked(bmp, sprite, x | 0, y | 0);
  if (sprite.depth !== 8) throw depthMismatch(sprite, bmp, 'draw_sprite');
  if (clipSprite(bmp, sprite, x | 0, y | 0)) convertKernel().expand(expandedPalette(depth), true, depth);
}

/** Draws a sprite of the bitmap's depth with left and right exchanged. */
export function draw_sprite_h_flip(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  drawFlipped(bmp, sprite, x, y, DRAW_SPRITE_H_FLIP, 'draw_sprite_h_flip');
}

/** Draws a sprite of the bitmap's depth with top and bottom exchanged. */
export function draw_sprite_v_flip(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  drawFlipped(bmp, sprite, x, y, DRAW_SPRITE_V_FLIP, 'draw_sprite_v_flip');
}

/** Draws a sprite of the bitmap's depth turned by half a circle. */
export function draw_sprite_vh_flip(bmp: BITMAP, sprite: BITMAP, x: number, y: number): void {
  drawFlipped(bmp, sprite, x, y, DRAW_SPRITE_VH_FLIP, 'draw_sprite_vh_flip');
}
