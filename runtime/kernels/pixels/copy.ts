// Copying rows of bytes. A row is covered by pieces of one size, the last of which overlaps the others.

import { touch } from '../bytes/touch';

/** Copies `bytes` from each row to a row that it does not overlap. */
// @inline
export function copyRows(from: usize, fromPitch: i32, to: usize, toPitch: i32, bytes: i32, h: i32): void {
  if (bytes > 128) copyLongRows(from, fromPitch, to, toPitch, bytes, h);
  else if (bytes > 64) copyEnds(64, from, fromPitch, to, toPitch, bytes, h);
  else if (bytes > 32) copyEnds(32, from, fromPitch, to, toPitch, bytes, h);
  else if (bytes >= 16) copyEnds(16, from, fromPitch, to, toPitch, bytes, h);
  else if (bytes >= 8) copyEnds(8, from, fromPitch, to, toPitch, bytes, h);
  else if (bytes >= 4) copyEnds(4, from, fromPitch, to, toPitch, bytes, h);
  else if (bytes >= 2) copyEnds(2, from, fromPitch, to, toPitch, bytes, h);
  else copyEnds(1, from, fromPitch, to, toPitch, bytes, h);
}

/** The highest store comes first, so that its bounds check covers the rest. */
// @inline
function copyPiece(piece: i32, from: usize, to: usize): void {
  if (piece === 1) return store<u8>(to, load<u8>(from));
  if (piece === 2) return store<u16>(to, load<u16>(from));
  if (piece === 4) return store<u32>(to, load<u32>(from));
  if (piece === 8) return store<u64>(to, load<u64>(from));
  if (piece === 16) return v128.store(to, v128.load(from));
  const first = v128.load(from);
  const second = v128.load(from, 16);
  if (piece === 64) {
    const third = v128.load(from, 32);
    v128.store(to, v128.load(from, 48), 48);
    v128.store(to, third, 32);
  }
  v128.store(to, second, 16);
  v128.store(to, first);
}

/** For rows of one to two pieces. */
// @inline
function copyEnds(
  piece: i32,
  from: usize,
  fromPitch: i32,
  to: usize,
  toPitch: i32,
  bytes: i32,
  h: i32,
): void {
  const last = bytes - piece;
  do {
    if (piece >= 32) touch(to);
    if (piece >= 64) touch(to + last);
    if (piece >= 32) touch(to + bytes - 1);
    copyPiece(piece, from, to);
    if (piece > 16 || last) copyPiece(piece, from + last, to + last);
    from += fromPitch;
    to += toPitch;
  } while (--h > 0);
}

/** For rows of 64 bytes or more. */
// @inline
export function copyLongRows(from: usize, fromPitch: i32, to: usize, toPitch: i32, bytes: i32, h: i32): void {
  const last = bytes - 64;
  for (; h > 0; h--, from += fromPitch, to += toPitch) {
    touch(to);
    touch(to + bytes - 1);
    copyPiece(64, from, to);
    // The loads between the two ends are aligned.
    let at = 64 - (<i32>from & 15);
    for (; at < last - 64; at += 128) {
      copyPiece(64, from + at, to + at);
      copyPiece(64, from + at + 64, to + at + 64);
    }
    if (at < last) copyPiece(64, from + at, to + at);
    copyPiece(64, from + last, to + last);
  }
}
