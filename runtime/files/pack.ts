// Packing LZSS.

import { packKernel } from '../compiled/pack.ts';
import { u8 } from '../core/memory.ts';
import { withScratch } from './decode.ts';
import { LONGEST_MATCH, RING_SIZE } from './lzss-format.ts';

/** Compresses a whole stream, to the same bytes as Allegro. */
export function packAll(bytes: Uint8Array): Uint8Array {
  const kernel = packKernel();
  const textSize = RING_SIZE + bytes.length + LONGEST_MATCH;
  return withScratch(kernel.treeSize() + textSize + Math.ceil((bytes.length * 9) / 8), (tree) => {
    const text = tree + kernel.treeSize() + RING_SIZE;
    const end = text + bytes.length;
    const output = end + LONGEST_MATCH;
    u8.fill(0, text - RING_SIZE, text);
    u8.set(bytes, text);
    // Past the end, Allegro's ring still holds older text, which sways its choice among equal matches.
    u8.copyWithin(end, end - RING_SIZE, output - RING_SIZE);
    return u8.slice(output, kernel.pack(tree, text, end, output));
  });
}
