// Drawing an 8-bit sprite as a shape of one colour.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { characterKernel } from '../compiled/character.ts';
import { textMode } from '../text/text-mode.ts';
import { checkPair } from './checks.ts';
import { clipSprite } from './clip.ts';

function drawCharacter(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  color: number,
  bg: number,
  call: string,
): void {
  checkPair(sprite, bmp, call);
  if (sprite.depth !== 8)
    throw new Error(`${call}: the sprite has a colour depth of ${sprite.depth}; make it an 8-bit bitmap`);
  if (clipSprite(bmp, sprite, x | 0, y | 0)) characterKernel().stencil(bmp.depth, color | 0, bg | 0);
}

/** Draws `color` wherever an 8-bit sprite is not zero, and `bg` elsewhere unless it is negative. */
export function draw_character_ex(
  bmp: BITMAP,
  sprite: BITMAP,
  x: number,
  y: number,
  color: number,
  bg: number,
): void {
  drawCharacter(bmp, sprite, x, y, color, bg, 'draw_character_ex');
}

/** The older `draw_character_ex`, whose background is that of `text_mode`. */
export function draw_character(bmp: BITMAP, sprite: BITMAP, x: number, y: number, color: number): void {
  drawCharacter(bmp, sprite, x, y, color, textMode, 'draw_character');
}
