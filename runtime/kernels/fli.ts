// Draws the picture chunks of FLI and FLC animations. Old encoders were careless, so as in Allegro a
// chunk that runs out, or runs off the picture, just stops. The caller puts 256 zeros after each.

import { copyExactly, fillExactly, repeated } from './bytes/runs';

/** The next byte of the chunk, and its end. */
let from: usize = 0;
let end: usize = 0;
/** The picture, and the next pixel to draw. */
let pixels: usize = 0;
let pixelsEnd: usize = 0;
let to: usize = 0;

export function begin(chunk: usize, size: usize, picture: usize, pictureSize: usize): void {
  from = chunk;
  end = chunk + size;
  pixels = picture;
  pixelsEnd = picture + pictureSize;
}

/** Copies `count` units, or repeats one if it is negative. Says whether they fit the picture. */
// @inline
function drawRun(count: i32, unit: usize): bool {
  const size = <usize>abs(count) * unit;
  if (count === 0) return true;
  if (to + size > pixelsEnd) return false;
  if (count > 0) copyExactly(to, from, size);
  else fillExactly(to, repeated(from, unit), size);
  from += count > 0 ? size : unit;
  to += size;
  return true;
}

/** Draws the packets of a row, each a distance to skip and a run. Says whether the chunk goes on. */
// @inline
function drawChanges(row: usize, packets: i32, unit: usize): bool {
  for (to = row; packets > 0; packets--) {
    if (from + 2 > end) return false;
    to += load<u8>(from);
    from += 2;
    if (!drawRun(load<i8>(from - 1), unit)) return false;
  }
  return true;
}

/** A whole frame. Each row starts with its number of runs, or with 0 to run until it is full. */
export function drawWhole(w: usize): void {
  for (let row = pixels; row < pixelsEnd && from < end; row += w) {
    const packets = <i32>load<u8>(from++);
    to = row;
    for (let done = 0; packets ? done < packets : to < row + w; done++) {
      if (from >= end || !drawRun(-(<i32>load<i8>(from++)), 1)) return;
    }
  }
}

/** FLI's changes, in bytes, to `rows` rows from `y` down. */
export function drawByteChanges(w: usize, y: usize, rows: i32): void {
  for (let row = pixels + y * w; rows > 0 && from < end; rows--, row += w) {
    if (!drawChanges(row, load<u8>(from++), 1)) return;
  }
}

/** FLC's changes, in words. Gives the first changed row in the high half, and the last in the low. */
export function drawWordChanges(w: usize, h: u32, rows: i32): u32 {
  let first: u32 = 0xffff;
  let last: u32 = 0;
  for (let y: u32 = 0; rows > 0 && y < h && from + 2 <= end;) {
    const code = <i32>load<i16>(from);
    from += 2;
    if (code >= 0) {
      first = min(first, y);
      last = y;
      if (!drawChanges(pixels + y++ * w, code, 2)) break;
      rows--;
    } else if (code & 0x4000) {
      y -= code;
    } else {
      // Words cannot reach the last pixel of an odd row, so it has a code of its own.
      store<u8>(pixels + (y + 1) * w - 1, code);
    }
  }
  return (first << 16) | last;
}
