// What the reference cannot show, since a 64-bit Allegro overruns there. Each is held to a call that it can.

import {
  type BITMAP,
  MASK_COLOR_32,
  allegro_init,
  draw_gouraud_sprite,
  draw_rle_sprite,
  draw_sprite,
  draw_trans_rle_sprite,
  draw_trans_sprite,
  get_rle_sprite,
  makeacol32,
  set_alpha_blender,
  set_clip_state,
  set_trans_blender,
} from 'mode13h';
import { beforeEach, expect, test } from 'vitest';
import { painted, pixelsOf } from './drawings.ts';

beforeEach(() => void allegro_init());

const backdrop = (depth: number): BITMAP => painted(depth, 30, 20, (x, y) => x * 0x70503 + y * 0x20b0d);
const colorAt = (x: number, y: number): number =>
  (x + y) % 5 ? (x * 0x0b1507 + y * 0x130311) & 0xffffff : MASK_COLOR_32;

test('a Gouraud sprite is the same at 32 bits as at 24', () => {
  set_trans_blender(200, 40, 90, 0);
  const [at24, at32] = [24, 32].map((depth) => {
    const to = backdrop(depth);
    draw_gouraud_sprite(to, painted(depth, 23, 17, colorAt), -3, 6, 0, 255, 90, 200);
    return pixelsOf(to);
  });
  expect(at32).toEqual(at24);
  expect(at32).not.toEqual(pixelsOf(backdrop(32)));
});

test.each([15, 16, 24])('an RGBA sprite on %i bits is the same as RLE', (depth) => {
  const sprite = painted(32, 23, 17, (x, y) =>
    (x + y) % 5 ? makeacol32(9 * x, 13 * y, 77, 11 * x) : MASK_COLOR_32,
  );
  const [plain, rle] = [backdrop(depth), backdrop(depth)];
  set_alpha_blender();
  draw_trans_sprite(plain, sprite, 12, -2);
  draw_trans_rle_sprite(rle, get_rle_sprite(sprite), 12, -2);
  expect(pixelsOf(rle)).toEqual(pixelsOf(plain));
  expect(pixelsOf(rle)).not.toEqual(pixelsOf(backdrop(depth)));
});

test('with clipping off, a sprite is cut at the edges of the bitmap', () => {
  const [clipped, unclipped] = [backdrop(32), backdrop(32)];
  const sprite = painted(32, 40, 30, colorAt);
  set_clip_state(unclipped, false);
  draw_sprite(clipped, sprite, -4, -5);
  draw_rle_sprite(unclipped, get_rle_sprite(sprite), -4, -5);
  expect(pixelsOf(unclipped)).toEqual(pixelsOf(clipped));
});
