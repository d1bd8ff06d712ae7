// The palette entry nearest to a colour. A matcher holds one palette, laid out for searching, and
// remembers each answer until the palette changes.

// The parts of a matcher. The two planes have a pair of 16-bit weighted levels for each entry.
const PALETTE: usize = 0;
const GREEN_RED: usize = 1024;
const BLUE: usize = 2048;
const GENERATION: usize = 3072;
const HAS_WILD_LEVELS: usize = 3076;
/** For each of the 64x64x64 colours, a generation in the high byte and its answer in the low. */
const ANSWERS: usize = 4096;
const ANSWERS_SIZE: usize = 2 << 18;

// How much the eye makes of each channel.
export const RED_WEIGHT = 30;
export const GREEN_WEIGHT = 59;
export const BLUE_WEIGHT = 11;

export function matcherSize(): usize {
  return ANSWERS + ANSWERS_SIZE;
}

// Levels are scaled by 8, so that a squared distance leaves six bits free for a position.

// @inline
function weighGreenRed(g: i32, r: i32): i32 {
  return (g * 8 * GREEN_WEIGHT) | ((r * 8 * RED_WEIGHT) << 16);
}

// @inline
function weighBlue(b: i32): i32 {
  return b * 8 * BLUE_WEIGHT;
}

function holds(matcher: usize, palette: usize): bool {
  let changes = i32x4.splat(0);
  for (let at: usize = 0; at < 1024; at += 16) {
    changes = v128.or(changes, v128.xor(v128.load(matcher + at, PALETTE), v128.load(palette + at)));
  }
  return !v128.any_true(changes);
}

/** Gives a palette to a matcher, whose memory must start as zeros. */
export function loadMatcher(matcher: usize, palette: usize): void {
  let generation = load<i32>(matcher, GENERATION);
  if (generation !== 0 && holds(matcher, palette)) return;
  if (generation === 255) {
    memory.fill(matcher + ANSWERS, 0, ANSWERS_SIZE);
    generation = 0;
  }
  store<i32>(matcher, generation + 1, GENERATION);
  memory.copy(matcher + PALETTE, palette, 1024);

  let allLevels = 0;
  for (let index = 0; index < 256; index++) {
    // Entry 0 is transparent and must not be found, so it poses as entry 1.
    const rgb = load<i32>(palette + (max(index, 1) << 2));
    // Each lane holds a quarter of the palette, so the first of equals is in the first lane.
    const slot = matcher + ((index & 63) << 4) + ((index >> 6) << 2);
    store<i32>(slot, weighGreenRed((rgb >> 8) & 63, rgb & 63), GREEN_RED);
    store<i32>(slot, weighBlue((rgb >> 16) & 63), BLUE);
    allLevels |= rgb;
  }
  store<i32>(matcher, allLevels & 0xc0c0c0, HAS_WILD_LEVELS);
}

/** As in Allegro, the difference of two levels wraps around at 64 either way, and is 0 there. */
// @inline
function wrappedSquare(difference: i32, weight: i32): i32 {
  const weighted = (abs((difference << 25) >> 25) & 63) * weight;
  return weighted * weighted;
}

/** The whole rule, one entry at a time: for pink, which may be entry 0, and for levels past 63. */
function searchEach(matcher: usize, r: i32, g: i32, b: i32): i32 {
  let best = 0;
  let least = i32.MAX_VALUE;
  for (let index = r === 63 && g === 0 && b === 63 ? 0 : 1; index < 256; index++) {
    const entry = matcher + PALETTE + (index << 2);
    const distance =
      wrappedSquare((load<u8>(entry) as i32) - r, RED_WEIGHT) +
      wrappedSquare((load<u8>(entry, 1) as i32) - g, GREEN_WEIGHT) +
      wrappedSquare((load<u8>(entry, 2) as i32) - b, BLUE_WEIGHT);
    if (distance < least) {
      least = distance;
      best = index;
    }
  }
  return best;
}

/** The lesser of two lanes' finds, each a distance above an index. */
// @inline
function better(best: i64, find: i32, lane: i32): i64 {
  return min(best, (((find >> 6) as i64) << 8) | ((lane << 6) | (find & 63)));
}

function search(matcher: usize, r: i32, g: i32, b: i32): i32 {
  if (load<i32>(matcher, HAS_WILD_LEVELS) || (r === 63 && g === 0 && b === 63)) {
    return searchEach(matcher, r, g, b);
  }
  const greenRed = i32x4.splat(weighGreenRed(g, r));
  const blue = i32x4.splat(weighBlue(b));
  let least = i32x4.splat(i32.MAX_VALUE);
  let position = i32x4.splat(0);
  for (let slot = matcher; slot < matcher + 1024; slot += 16) {
    const first = i16x8.sub(v128.load(slot, GREEN_RED), greenRed);
    const second = i32x4.sub(v128.load(slot, BLUE), blue);
    const distance = i32x4.add(i32x4.dot_i16x8_s(first, first), i32x4.mul(second, second));
    least = i32x4.min_s(least, v128.or(distance, position));
    position = i32x4.add(position, i32x4.splat(1));
  }
  let best = better(i64.MAX_VALUE, i32x4.extract_lane(least, 0), 0);
  best = better(best, i32x4.extract_lane(least, 1), 1);
  best = better(best, i32x4.extract_lane(least, 2), 2);
  best = better(best, i32x4.extract_lane(least, 3), 3);
  return max((best as i32) & 255, 1);
}

/** The entry of a matcher's palette that is nearest to levels from 0 to 63. */
// @inline
export function nearest(matcher: usize, r: i32, g: i32, b: i32): i32 {
  if ((r | g | b) & ~63) return searchEach(matcher, r, g, b);
  const slot = matcher + ((r << 13) | (g << 7) | (b << 1));
  const generation = load<i32>(matcher, GENERATION);
  const known = load<u16>(slot, ANSWERS) as i32;
  if (known >> 8 === generation) return known & 255;
  const index = search(matcher, r, g, b);
  store<u16>(slot, (generation << 8) | index, ANSWERS);
  return index;
}
