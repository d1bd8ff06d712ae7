// The mixer's inner loops. Voices are summed at 24 bits into two planes of i32, left and right.

/** The bytes from the left plane to the right. */
const PLANE_SIZE = 8192;

export function planeSize(): i32 {
  return PLANE_SIZE;
}

/** The value at a frame and the one after it, for four frames, as eight signed 16-bit lanes. */
// @inline
function gather(frameSize: i32, valueSize: i32, channel: i32, data: i32, position: i32, step: i32): v128 {
  const a = data + (position >> 8) * frameSize;
  const b = data + ((position + step) >> 8) * frameSize;
  const c = data + ((position + 2 * step) >> 8) * frameSize;
  const d = data + ((position + 3 * step) >> 8) * frameSize;
  const zero = i32x4.splat(0);
  let values = zero;
  if (frameSize === 4) {
    const first = v128.load64_lane(b, v128.load64_zero(a), 1);
    const second = v128.load64_lane(d, v128.load64_zero(c), 1);
    if (channel === 0) values = v128.shuffle<i16>(first, second, 0, 2, 4, 6, 8, 10, 12, 14);
    else values = v128.shuffle<i16>(first, second, 1, 3, 5, 7, 9, 11, 13, 15);
  } else if (frameSize === 2) {
    values = v128.load32_lane(d, v128.load32_lane(c, v128.load32_lane(b, v128.load32_zero(a), 1), 2), 3);
    if (valueSize === 1) values = channel === 0 ? i16x8.shl(values, 8) : v128.and(values, i16x8.splat(-256));
  } else {
    values = v128.load16_lane(d, v128.load16_lane(c, v128.load16_lane(b, v128.load32_zero(a), 1), 2), 3);
    values = i16x8.shl(i16x8.extend_low_i8x16_u(values), 8);
  }
  return v128.xor(values, i16x8.splat(-0x8000));
}

/** Adds the high half of each 64-bit product to a plane. */
// @inline
function accumulate(plane: i32, values: v128, gains: v128): void {
  const low = i64x2.extmul_low_i32x4_s(values, gains);
  const high = i64x2.extmul_high_i32x4_s(values, gains);
  v128.store(plane, i32x4.add(v128.load(plane), v128.shuffle<i32>(low, high, 1, 3, 5, 7)));
}

/** For each of four frames, a 16-bit lane that counts down beside one that counts up. */
// @inline
function opposed(counts: v128, down: v128): v128 {
  return v128.or(i32x4.shl(counts, 16), v128.and(down, i32x4.splat(0xffff)));
}

// @inline
function mixFormat(
  frameSize: i32,
  valueSize: i32,
  quality: i32,
  plane: i32,
  count: i32,
  data: i32,
  position: i32,
  step: i32,
  leftGain: i32,
  rightGain: i32,
): void {
  // A frame and the next are weighed in 512ths. The lower qualities mask off the fraction, then the low byte.
  const fractionMask = i16x8.splat(quality === 2 ? 510 : 0);
  const wholeWeight = i32x4.splat(quality === 2 ? 2 : 512);
  const valueMask = i16x8.splat(quality === 0 ? -256 : -1);
  const leftGains = i32x4.splat(leftGain << 15);
  const rightGains = i32x4.splat(rightGain << 15);
  const lanes = i32x4(0, 1, 2, 3);
  const starts = i32x4.add(i32x4.splat(2 * position), i32x4.mul(lanes, i32x4.splat(2 * step)));
  const stride = opposed(i32x4.splat(8 * step), i32x4.splat(-8 * step));
  let fractions = opposed(starts, v128.not(starts));
  for (; count > 0; count -= 4, plane += 16, position += 4 * step) {
    let weights = i16x8.add(v128.and(fractions, fractionMask), wholeWeight);
    if (count < 4) weights = v128.and(weights, i32x4.lt_s(lanes, i32x4.splat(count)));
    const left = v128.and(gather(frameSize, valueSize, 0, data, position, step), valueMask);
    const right =
      frameSize > valueSize
        ? v128.and(gather(frameSize, valueSize, 1, data, position, step), valueMask)
        : left;
    const leftValues = i32x4.dot_i16x8_s(left, weights);
    accumulate(plane, leftValues, leftGains);
    accumulate(
      plane + PLANE_SIZE,
      frameSize > valueSize ? i32x4.dot_i16x8_s(right, weights) : leftValues,
      rightGains,
    );
    fractions = i16x8.add(fractions, stride);
  }
}

/** Adds `count` frames of a sample, read at `position` and then every `step`, both in 256ths of a frame. */
export function mix(
  frameSize: i32,
  bits: i32,
  quality: i32,
  plane: i32,
  count: i32,
  data: i32,
  position: i32,
  step: i32,
  left: i32,
  right: i32,
): void {
  if (frameSize === 1) mixFormat(1, 1, quality, plane, count, data, position, step, left, right);
  else if (frameSize === 4) mixFormat(4, 2, quality, plane, count, data, position, step, left, right);
  else if (bits === 8) mixFormat(2, 1, quality, plane, count, data, position, step, left, right);
  else mixFormat(2, 2, quality, plane, count, data, position, step, left, right);
}

/** Clips the planes into interleaved 16-bit frames, and clears them. `count` is a multiple of four. */
export function drain(plane: i32, to: i32, count: i32): void {
  for (; count > 0; count -= 4, plane += 16, to += 16) {
    const left = i32x4.shr_s(v128.load(plane), 8);
    const right = i32x4.shr_s(v128.load(plane + PLANE_SIZE), 8);
    const both = i16x8.narrow_i32x4_s(left, right);
    v128.store(to, v128.shuffle<i16>(both, both, 0, 4, 1, 5, 2, 6, 3, 7));
    v128.store(plane, i32x4.splat(0));
    v128.store(plane + PLANE_SIZE, i32x4.splat(0));
  }
}
