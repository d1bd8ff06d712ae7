// The two hot loops of choosing a palette for a picture.

/** A pixel's top four bits of red, green and blue. */
// @inline
function binOf(pixel: i32, depth: i32): i32 {
  if (depth > 16) return ((pixel >> 12) & 0xf00) | ((pixel >> 8) & 0xf0) | ((pixel >> 4) & 0xf);
  const extra = depth - 15;
  return ((pixel >> (3 + extra)) & 0xf00) | ((pixel >> (2 + extra)) & 0xf0) | ((pixel >> 1) & 0xf);
}

// @inline
function countRow(at: usize, w: i32, depth: i32, counts: usize, found: usize): usize {
  const size = ((depth + 7) >> 3) as usize;
  for (const end = at + (w as usize) * size; at < end; at += size) {
    const bin = binOf(load<i32>(at), depth);
    const count = load<i32>(counts + (bin << 2));
    store<i32>(counts + (bin << 2), count + 1);
    if (count === 0) {
      store<i32>(found, bin);
      found += 4;
    }
  }
  return found;
}

/** Adds each pixel to one of 4096 `counts`, lists the bins as they are first met, and says how many were. */
export function countColors(
  row: usize,
  pitch: usize,
  depth: i32,
  w: i32,
  h: i32,
  counts: usize,
  list: usize,
): i32 {
  let found = list;
  for (; h > 0; h--, row += pitch) {
    if (depth === 15) found = countRow(row, w, 15, counts, found);
    else if (depth === 16) found = countRow(row, w, 16, counts, found);
    else if (depth === 24) found = countRow(row, w, 24, counts, found);
    else found = countRow(row, w, 32, counts, found);
  }
  return ((found - list) >> 2) as i32;
}

// @inline
function gaps(plane: usize, level: i32): v128 {
  return i8x16.abs(i8x16.sub(v128.load(plane), i8x16.splat(level as i8)));
}

/**
 * The least sum of level differences between a packed colour and `count` others, or the first that is
 * below `enough`. The others are three planes of 256 bytes. With none, it is 255.
 */
export function distanceToChosen(rgb: i32, planes: usize, count: i32, enough: i32): i32 {
  let least = i8x16.splat(-1);
  for (; count > 0; count -= 16, planes += 16) {
    const sums = i8x16.add(
      i8x16.add(gaps(planes, rgb), gaps(planes + 256, rgb >> 8)),
      gaps(planes + 512, rgb >> 16),
    );
    const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const distances = v128.or(sums, i8x16.ge_u(lanes, i8x16.splat(min(count, 16) as i8)));
    const isNear = i8x16.lt_u(distances, i8x16.splat(enough as i8));
    if (v128.any_true(isNear)) {
      return i8x16.extract_lane_u(i8x16.swizzle(distances, i8x16.splat(ctz(i8x16.bitmask(isNear)) as i8)), 0);
    }
    least = i8x16.min_u(least, distances);
  }
  least = i8x16.min_u(least, i64x2.splat(i64x2.extract_lane(least, 1)));
  least = i8x16.min_u(least, i64x2.shr_u(least, 32));
  least = i8x16.min_u(least, i64x2.shr_u(least, 16));
  return i8x16.extract_lane_u(i8x16.min_u(least, i64x2.shr_u(least, 8)), 0);
}
