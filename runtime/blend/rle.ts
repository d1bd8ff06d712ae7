// Translucent and lit RLE sprites.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { maskColor } from '../bitmap/depth.ts';
import { checkPair, checkSameDepth, clipSprite, depthMismatch } from '../blit/block.ts';
import { type RLE_SPRITE, imageOf } from '../blit/rle.ts';
import { type Painter, blenderFor } from './blender.ts';
import { litPainter, transPainter } from './painters.ts';
import { paintBlock } from './sprite.ts';

function paintParts(
  bmp: BITMAP,
  sprite: RLE_SPRITE,
  x: number,
  y: number,
  painter: Painter,
  call: string,
): void {
  if (blenderFor(bmp.depth, call).isStateful) {
    if (clipSprite(bmp, sprite.image, x, y)) paintBlock(painter);
    return;
  }
  for (let index = 0; index < sprite.parts.length; index++) {
    const part = sprite.parts[index];
    if (clipSprite(bmp, part.pixels, x + part.x, y + part.y)) paintBlock(painter);
  }
}

/** Blends in an RLE sprite like `draw_trans_sprite`. It has the bitmap's depth, or is RGBA on truecolor. */
export function draw_trans_rle_sprite(bmp: BITMAP, sprite: RLE_SPRITE, x: number, y: number): void {
  const call = 'draw_trans_rle_sprite';
  const image = imageOf(sprite, call);
  checkPair(image, bmp, call);
  if (image.depth !== bmp.depth && (bmp.depth === 8 || image.depth !== 32))
    throw depthMismatch(image, bmp, call);
  paintParts(
    bmp,
    sprite,
    x | 0,
    y | 0,
    transPainter(bmp.depth, image.depth, maskColor(image.depth), false, call),
    call,
  );
}

/** Draws an RLE sprite of the bitmap's depth at a light level, like `draw_lit_sprite`. */
export function draw_lit_rle_sprite(
  bmp: BITMAP,
  sprite: RLE_SPRITE,
  x: number,
  y: number,
  level: number,
): void {
  const call = 'draw_lit_rle_sprite';
  checkSameDepth(imageOf(sprite, call), bmp, call);
  paintParts(
    bmp,
    sprite,
    x | 0,
    y | 0,
    litPainter(bmp.depth, level | 0, maskColor(bmp.depth), false, call),
    call,
  );
}
