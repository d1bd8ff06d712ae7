// Rotated sprites: `place` and `trace` list the spans, and the rest fetch the pixels that they show.

import { gather } from './pixels/gather';
import { inLanes, leadingBytes, loadFour, maskColor, pixelSize, storeFour } from './pixels/lanes';
import { transparent } from './pixels/mask';
import { place, uStep, vStep } from './rotate/placement';
import { SPAN_BYTES, Span, firstRow, trace } from './rotate/spans';

export { place, trace };

/** The pixels of a sprite by their numbers, which count along rows of its pitch. */
// @inline
function pixelsAt(size: i32, sprite: u32, numbers: v128): v128 {
  const low = <u64>i64x2.extract_lane(numbers, 0);
  const high = <u64>i64x2.extract_lane(numbers, 1);
  return gather(
    size,
    sprite + <u32>low * size,
    sprite + <u32>(low >> 32) * size,
    sprite + <u32>high * size,
    sprite + <u32>(high >> 32) * size,
  );
}

/** Draws spans without their transparent pixels or, if `isWhole`, copies them end to end, and a little past. */
// @inline
function sample(
  size: i32,
  isWhole: bool,
  mask: i32,
  list: i32,
  count: i32,
  sprite: i32,
  spritePitch: i32,
  bitmap: i32,
  pitch: i32,
): void {
  const lanes = i32x4(0, 1, 2, 3);
  const uLanes = i32x4.mul(lanes, i32x4.splat(uStep));
  const vLanes = i32x4.mul(lanes, i32x4.splat(vStep));
  const uStride = i32x4.splat(4 * uStep);
  const vStride = i32x4.splat(4 * vStep);
  const rowLength = i32x4.splat(<u32>spritePitch / size);
  const masks = inLanes(size, mask);
  if (!isWhole) bitmap += firstRow * pitch;
  for (; count > 0; count--, list += SPAN_BYTES, bitmap += pitch) {
    const span = changetype<Span>(list);
    let left = span.length;
    if (left <= 0) continue;
    let to = isWhole ? bitmap : bitmap + span.x * size;
    if (isWhole) bitmap += left * size;
    let u = i32x4.add(i32x4.splat(span.u), uLanes);
    let v = i32x4.add(i32x4.splat(span.v), vLanes);
    for (; ; left -= 4, to += 4 * size, u = i32x4.add(u, uStride), v = i32x4.add(v, vStride)) {
      const numbers = i32x4.add(i32x4.mul(i32x4.shr_u(v, 16), rowLength), i32x4.shr_u(u, 16));
      if (left > 4) {
        const pixels = pixelsAt(size, sprite, numbers);
        storeFour(
          size,
          to,
          isWhole ? pixels : v128.bitselect(loadFour(size, to), pixels, transparent(size, pixels, masks)),
        );
        continue;
      }
      // Lanes past the end of the span may point anywhere, so they are sent to the first pixel.
      const pixels = pixelsAt(size, sprite, v128.and(numbers, leadingBytes(4 * left)));
      const drawn = v128.andnot(leadingBytes(left * size), transparent(size, pixels, masks));
      storeFour(size, to, isWhole ? pixels : v128.bitselect(pixels, loadFour(size, to), drawn));
      break;
    }
  }
}

// @inline
function sampleAtDepth(
  depth: i32,
  isWhole: bool,
  list: i32,
  count: i32,
  sprite: i32,
  spritePitch: i32,
  bitmap: i32,
  pitch: i32,
): void {
  const size = pixelSize(depth);
  const mask = maskColor(depth);
  if (size === 1) sample(1, isWhole, mask, list, count, sprite, spritePitch, bitmap, pitch);
  else if (size === 2) sample(2, isWhole, mask, list, count, sprite, spritePitch, bitmap, pitch);
  else if (size === 3) sample(3, isWhole, mask, list, count, sprite, spritePitch, bitmap, pitch);
  else sample(4, isWhole, mask, list, count, sprite, spritePitch, bitmap, pitch);
}

/** Draws `count` spans at `list` on a bitmap, without their transparent pixels. */
export function draw(
  depth: i32,
  list: i32,
  count: i32,
  sprite: i32,
  spritePitch: i32,
  bitmap: i32,
  pitch: i32,
): void {
  sampleAtDepth(depth, false, list, count, sprite, spritePitch, bitmap, pitch);
}

/**
 * Copies all the pixels of those spans to `to`, end to end. The list becomes one of runs, each a pair of
 * an address in the bitmap, whose pixels take `size` bytes, and a length. Gives their number.
 */
export function fetch(
  depth: i32,
  list: i32,
  count: i32,
  sprite: i32,
  spritePitch: i32,
  to: i32,
  bitmap: i32,
  pitch: i32,
  size: i32,
): i32 {
  sampleAtDepth(depth, true, list, count, sprite, spritePitch, to, 0);
  let runs = 0;
  for (let row = 0; row < count; row++) {
    const span = changetype<Span>(list + row * SPAN_BYTES);
    const length = span.length;
    store<i32>(list + 8 * runs, bitmap + (firstRow + row) * pitch + span.x * size);
    store<i32>(list + 8 * runs, length, 4);
    if (length > 0) runs++;
  }
  return runs;
}

/** The pixels in `count` spans. */
export function area(list: i32, count: i32): i32 {
  let pixels = 0;
  for (; count > 0; count--, list += SPAN_BYTES) pixels += max(changetype<Span>(list).length, 0);
  return pixels;
}
