import { BLOCK } from '../../core/memory-map';

/** The pixels that a kernel is to work on next. runtime/blit/block.ts writes and describes them. */
class Block {
  from: i32 = 0;
  fromPitch: i32 = 0;
  to: i32 = 0;
  toPitch: i32 = 0;
  w: i32 = 0;
  h: i32 = 0;
  runs: i32 = 0;
}

export const block = changetype<Block>(BLOCK);
