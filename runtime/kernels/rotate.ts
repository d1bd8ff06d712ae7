// Rotated sprites: `place` and `trace` list the spans, and the rest fetch the pixels that they show.
// The block's two sides are the whole sprite and the whole bitmap.

import { block } from './pixels/block';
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

/** Draws spans without their transparent pixels or, if `isWhole`, copies them to `row`, end to end. */
// @inline
function sample(size: i32, isWhole: bool, mask: i32, list: i32, count: i32, row: i32): void {
  const sprite = block.from;
  const pitch = isWhole ? 0 : block.toPitch;
  const lanes = i32x4(0, 1, 2, 3);
  const uLanes = i32x4.mul(lanes, i32x4.splat(uStep));
  const vLanes = i32x4.mul(lanes, i32x4.splat(vStep));
  const uStride = i32x4.splat(4 * uStep);
  const vStride = i32x4.splat(4 * vStep);
  const rowLength = i32x4.splat(<u32>block.fromPitch / size);
  const masks = inLanes(size, mask);
  for (; count > 0; count--, list += SPAN_BYTES, row += pitch) {
    const span = changetype<Span>(list);
    let left = span.length;
    if (left <= 0) continue;
    let to = isWhole ? row : row + span.x * size;
    if (isWhole) row += left * size;
    let u = i32x4.add(i32x4.splat(span.u), uLanes);
    let v = i32x4.add(i32x4.splat(span.v), vLanes);
    for (; ; left -= 4, to += 4 * size, u = i32x4.add(u, uStride), v = i32x4.add(v, vStride)) {
      const numbers = i32x4.add(i32x4.mul(i32x4.shr_u(v, 16), rowLength), i32x4.shr_u(u, 16));
      if (left > 4) {
        let pixels = pixelsAt(size, sprite, numbers);
        if (!isWhole) pixels = v128.bitselect(loadFour(size, to), pixels, transparent(size, pixels, masks));
        storeFour(size, to, pixels);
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
function sampleAtDepth(depth: i32, isWhole: bool, list: i32, count: i32, row: i32): void {
  const size = pixelSize(depth);
  const mask = maskColor(depth);
  if (size === 1) sample(1, isWhole, mask, list, count, row);
  else if (size === 2) sample(2, isWhole, mask, list, count, row);
  else if (size === 3) sample(3, isWhole, mask, list, count, row);
  else sample(4, isWhole, mask, list, count, row);
}

/** Draws `count` spans at `list`, without their transparent pixels. */
export function draw(depth: i32, list: i32, count: i32): void {
  sampleAtDepth(depth, false, list, count, block.to + firstRow * block.toPitch);
}

/**
 * Copies all the pixels of those spans to `to`, end to end and a little past. The list becomes one of runs,
 * each a pair of an address in the bitmap and a length. Gives their number.
 */
export function fetch(fromDepth: i32, depth: i32, list: i32, count: i32, to: i32): i32 {
  sampleAtDepth(fromDepth, true, list, count, to);
  let runs = 0;
  for (let row = 0; row < count; row++) {
    const span = changetype<Span>(list + row * SPAN_BYTES);
    const length = span.length;
    store<i32>(list + 8 * runs, block.to + (firstRow + row) * block.toPitch + span.x * pixelSize(depth));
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
