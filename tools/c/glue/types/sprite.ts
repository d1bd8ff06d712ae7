import type { RLE_SPRITE } from '../../../../runtime/blit/rle.ts';
import { u8 } from '../../../../runtime/core/memory.ts';
import { RLE_SPRITE as LAYOUT } from '../layouts.ts';
import { allocateZeros } from '../memory.ts';
import { usesField } from './fields.ts';
import { Handles, writeFields } from './structs.ts';

function place(sprite: RLE_SPRITE): number {
  const { w, h, color_depth } = sprite;
  const runs = usesField(LAYOUT, 'size') || usesField(LAYOUT, 'dat') ? sprite.dat : new Int8Array();
  const address = allocateZeros(LAYOUT.size + runs.byteLength);
  u8.set(new Uint8Array(runs.buffer, runs.byteOffset, runs.byteLength), address + LAYOUT.at.dat);
  return writeFields(address, LAYOUT, { w, h, color_depth, size: runs.byteLength });
}

export const rleSprite: Handles<RLE_SPRITE> = /* @__PURE__ */ new Handles('RLE_SPRITE', place);
