// Feeds a decoding kernel from a reader, a piece at a time, since kernels see only the one memory.

import { ENOMEM } from '../core/errno.ts';
import { release, tryAllocate } from '../core/heap.ts';
import { i32, u8 } from '../core/memory.ts';
import { FormatError } from './failure.ts';
import type { Reader } from './reader.ts';

/**
 * A kernel that decodes whole packets from `from` up to `end`, and gives the address of the first byte
 * that it did not use. The word at `cursor` is where its output goes on, and it stops at or soon after `limit`.
 */
export type Decoder = (from: number, end: number, cursor: number, limit: number) => number;

const PIECE_SIZE = 0x1_0000;
/** How far a kernel may read or write past the end of a block of `withScratch`. */
export const SLACK = 1024;

/** Lends `size` bytes of the memory, and `SLACK` more, for as long as `work` runs. */
export function withScratch<Result>(size: number, work: (address: number) => Result): Result {
  const address = tryAllocate(size + SLACK);
  if (!address) throw new FormatError(`${size} bytes of it do not fit in the memory`, ENOMEM);
  try {
    return work(address);
  } finally {
    release(address);
  }
}

/** Lends a copy of some bytes in the memory, for as long as `work` runs. */
export function withCopy<Result>(bytes: Uint8Array, work: (address: number) => Result): Result {
  return withScratch(bytes.length, (address) => {
    u8.set(bytes, address);
    return work(address);
  });
}

/** Decodes until the output reaches `limit`, and says whether the input lasted that long. */
export function decodeUntil(reader: Reader, decoder: Decoder, cursor: number, limit: number): boolean {
  return withScratch(PIECE_SIZE, (piece) => {
    for (let wanted = 1; i32[cursor >> 2] < limit;) {
      if (!reader.has(wanted)) return false;
      // No format here spends more than two bytes on one, but for a packet's worth at the end.
      const size = Math.min(reader.left, PIECE_SIZE, (limit - i32[cursor >> 2]) * 2 + SLACK);
      u8.set(reader.bytes.subarray(reader.at, reader.at + size), piece);
      const used = decoder(piece, piece + size, cursor, limit) - piece;
      reader.at += used;
      wanted = used > 0 ? 1 : size + 1;
    }
    return true;
  });
}
