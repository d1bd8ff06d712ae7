// Translucent and lit RLE sprites.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { maskColor } from '../bitmap/depth.ts';
import { checkPair, checkSameDepth, depthMismatch } from '../blit/checks.ts';
import { clipSprite } from '../blit/clip.ts';
import { type RLE_SPRITE, imageOf } from '../blit/rle.ts';
import { dependsOnOrder } from './blender.ts';
import { paintLit, paintTrans } from './paint.ts';

/** Calls `paint` with each visible part as the block, or with the whole if the order of pixels matters. */
function paintParts(bmp: BITMAP, sprite: RLE_SPRITE, x: number, y: number, paint: () => void): void {
  if (dependsOnOrder(bmp.depth)) {
    if (clipSprite(bmp, sprite.image, x, y)) paint();
  } else {
    for (const part of sprite.parts) if (clipSprite(bmp, part.pixels, x + part.x, y + part.y)) paint();
  }
}

/** Blends in an RLE sprite like `draw_trans_sprite`. It has the bitmap's depth, or is RGBA on truecolor. */
export function draw_trans_rle_sprite(bmp: BITMAP, sprite: RLE_SPRITE, x: number, y: number): void {
  const call = 'draw_trans_rle_sprite';
  const image = imageOf(sprite, call);
  checkPair(image, bmp, call);
  if (image.depth !== bmp.depth && (bmp.depth === 8 || image.depth !== 32))
    throw depthMismatch(image, bmp, call);
  paintParts(bmp, sprite, x | 0, y | 0, () =>
    paintTrans(bmp.depth, image.depth, maskColor(image.depth), false, call),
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
  paintParts(bmp, sprite, x | 0, y | 0, () =>
    paintLit(bmp.depth, level | 0, maskColor(bmp.depth), false, call),
  );
}
