// Rotated sprites: `place` and `trace` list the spans, and the rest fetch the pixels that they show.

import { inLanes, leadingBytes, loadFour, maskColor, narrowing, pixelSize, storeFour } from './pixels/lanes';
import { transparent } from './pixels/rows';
import { Span, place, trace, uStep, vStep } from './rotate/spans';

export { place, trace };

// @inline
function pixelPair(size: i32, addresses: u64): u64 {
  const first = <u32>addresses;
  const second = <u32>(addresses >> 32);
  if (size === 1) return <u64>load<u8>(first) | ((<u64>load<u8>(second)) << 8);
  if (size === 2) return <u64>load<u16>(first) | ((<u64>load<u16>(second)) << 16);
  return <u64>load<u32>(first) | ((<u64>load<u32>(second)) << 32);
}

/** The pixels at four addresses, packed. */
// @inline
function gather(size: i32, addresses: v128): v128 {
  const low = pixelPair(size, i64x2.extract_lane(addresses, 0));
  const high = pixelPair(size, i64x2.extract_lane(addresses, 1));
  if (size <= 2) return i64x2.splat(low | (high << (16 * size)));
  return size === 4 ? i64x2(low, high) : i8x16.swizzle(i64x2(low, high), narrowing(3));
}

/** Draws spans without their transparent pixels or, if `isWhole`, copies them end to end. */
// @inline
function sample(
  size: i32,
  isWhole: bool,
  mask: i32,
  list: i32,
  end: i32,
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
  const origin = i32x4.splat(sprite);
  const pitches = i32x4.splat(spritePitch);
  const masks = inLanes(size, mask);
  for (; list < end; list += offsetof<Span>()) {
    const span = changetype<Span>(list);
    let left = span.length;
    let to = isWhole ? bitmap : bitmap + span.y * pitch + span.x * size;
    if (isWhole) bitmap += left * size;
    let u = i32x4.add(i32x4.splat(span.u), uLanes);
    let v = i32x4.add(i32x4.splat(span.v), vLanes);
    for (; left > 0; left -= 4, to += 4 * size, u = i32x4.add(u, uStride), v = i32x4.add(v, vStride)) {
      const columns = i32x4.shr_u(u, 16);
      const offsets =
        size === 1
          ? columns
          : size === 3
            ? i32x4.mul(columns, i32x4.splat(3))
            : i32x4.shl(columns, size >> 1);
      const addresses = i32x4.add(i32x4.add(origin, offsets), i32x4.mul(i32x4.shr_u(v, 16), pitches));
      if (left >= 4) {
        const pixels = gather(size, addresses);
        storeFour(
          size,
          to,
          isWhole ? pixels : v128.bitselect(loadFour(size, to), pixels, transparent(size, pixels, masks)),
        );
      } else {
        // Lanes past the end of the span may point anywhere, so they are sent to address 0.
        const pixels = gather(size, v128.and(addresses, leadingBytes(4 * left)));
        const drawn = isWhole
          ? leadingBytes(left * size)
          : v128.andnot(leadingBytes(left * size), transparent(size, pixels, masks));
        storeFour(size, to, v128.bitselect(pixels, loadFour(size, to), drawn));
      }
    }
  }
}

// @inline
function sampleAtDepth(
  depth: i32,
  isWhole: bool,
  list: i32,
  end: i32,
  sprite: i32,
  spritePitch: i32,
  bitmap: i32,
  pitch: i32,
): void {
  const size = pixelSize(depth);
  const mask = maskColor(depth);
  if (size === 1) sample(1, isWhole, mask, list, end, sprite, spritePitch, bitmap, pitch);
  else if (size === 2) sample(2, isWhole, mask, list, end, sprite, spritePitch, bitmap, pitch);
  else if (size === 3) sample(3, isWhole, mask, list, end, sprite, spritePitch, bitmap, pitch);
  else sample(4, isWhole, mask, list, end, sprite, spritePitch, bitmap, pitch);
}

/** Draws the spans from `list` to `end` on a bitmap, without their transparent pixels. */
export function draw(
  depth: i32,
  list: i32,
  end: i32,
  sprite: i32,
  spritePitch: i32,
  bitmap: i32,
  pitch: i32,
): void {
  sampleAtDepth(depth, false, list, end, sprite, spritePitch, bitmap, pitch);
}

/** Copies all the pixels of those spans to `to`, end to end. */
export function fetch(depth: i32, list: i32, end: i32, sprite: i32, spritePitch: i32, to: i32): void {
  sampleAtDepth(depth, true, list, end, sprite, spritePitch, to, 0);
}
