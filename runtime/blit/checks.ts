// Checks on the two bitmaps of a blit or sprite.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';

/** Throws in the name of `call` unless both bitmaps have their pixels. */
export function checkPair(source: BITMAP, dest: BITMAP, call: string): void {
  checkBitmap(source, call, 'source bitmap');
  checkBitmap(dest, call, 'destination bitmap');
}

/** Like `checkPair`, and their depths must be the same. */
export function checkSameDepth(source: BITMAP, dest: BITMAP, call: string): void {
  checkPair(source, dest, call);
  if (source.depth !== dest.depth) throw depthMismatch(source, dest, call);
}

export function depthMismatch(source: BITMAP, dest: BITMAP, call: string): Error {
  return new Error(
    `${call}: the source has a colour depth of ${source.depth} and the destination ${dest.depth}; ` +
      `blit it to a ${dest.depth}-bit bitmap first`,
  );
}
