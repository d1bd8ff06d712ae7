// Apart from the blit kernel, so that only a program that mirrors sprites carries it.

import { block } from './pixels/block';
import { maskRows } from './pixels/mask';

/** Copies the block's pixels that are not transparent, with left and right exchanged. */
export function mirrorBlock(depth: i32): void {
  maskRows(depth, true, block.from, block.fromPitch, block.to, block.toPitch, block.w, block.h);
}
