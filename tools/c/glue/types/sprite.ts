import type { RLE_SPRITE } from '../../../../runtime/blit/rle.ts';
import { i32, u8 } from '../../../../runtime/core/memory.ts';
import { RLE_SPRITE as LAYOUT } from '../layouts.ts';
import { allocateWords, allocateZeros } from '../memory.ts';
import { usesField } from './fields.ts';
import { Handles } from './structs.ts';

function place(sprite: RLE_SPRITE): number {
  const fields = [sprite.w, sprite.h, sprite.color_depth];
  if (!usesField(LAYOUT, 'size') && !usesField(LAYOUT, 'dat')) return allocateWords([...fields, 0]);
  const runs = sprite.dat;
  const address = allocateZeros(LAYOUT.size + runs.byteLength);
  i32.set([...fields, runs.byteLength], address >> 2);
  u8.set(new Uint8Array(runs.buffer, runs.byteOffset, runs.byteLength), address + LAYOUT.at.dat);
  return address;
}

export const rleSprite: Handles<RLE_SPRITE> = /* @__PURE__ */ new Handles('RLE_SPRITE', place);
