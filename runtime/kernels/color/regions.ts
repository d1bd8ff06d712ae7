// An RGB map, made by letting each palette entry claim the cells around it, breadth first. The
// result is not always the nearest entry, so it depends on the order of growth, which is Allegro's.

import { BLUE_WEIGHT, GREEN_WEIGHT, RED_WEIGHT } from './nearest';

// A cell's number is its 15-bit colour. These are the steps between neighbours.
const RED = 1024;
const GREEN = 32;
const BLUE = 1;
const CELLS = 32_768;

// The scratch area: each cell's state, and a ring of the cells that have yet to grow.
const RING: usize = CELLS * 4;

/** A state is twice the distance to the cell's owner, plus this while the cell is in the ring. */
const WAITING: u32 = 1;
const UNCLAIMED: u32 = 0xfefefefe;

export function regionsScratchSize(): usize {
  return RING + CELLS * 2;
}

/** Twice the weighted square of a difference along one axis. */
// @inline
function cost(difference: i32, weight: i32): i32 {
  return difference * difference * (2 * weight * weight);
}

/** Gives a cell to `owner` if its state is above `threshold`, and returns the ring's new end. */
// @inline
function claim(
  map: usize,
  scratch: usize,
  end: i32,
  cell: i32,
  owner: i32,
  distance: u32,
  threshold: u32,
): i32 {
  const state = load<u32>(scratch + (cell << 2));
  if (state <= threshold) return end;
  store<u32>(scratch + (cell << 2), distance | WAITING);
  store<u8>(map + cell, owner);
  store<u16>(scratch + ((end & (CELLS - 1)) << 1), cell, RING);
  return end + ((~state & WAITING) as i32);
}

/**
 * Offers the two neighbours of a cell along an axis to its owner. `offset` is the cell's level less
 * the owner's. Without `contests`, only unclaimed cells are taken.
 */
// @inline
function growAlong(
  map: usize,
  scratch: usize,
  end: i32,
  cell: i32,
  owner: i32,
  distance: i32,
  step: i32,
  weight: i32,
  offset: i32,
  contests: bool,
): i32 {
  const across = distance - cost(offset, weight);
  const above = (across + cost(offset + 2, weight)) as u32;
  const below = (across + cost(offset - 2, weight)) as u32;
  const place = cell & (31 * step);
  const canRise = place !== 31 * step;
  // A contest goes up first, and a mere spread goes down first.
  if (contests && canRise) end = claim(map, scratch, end, cell + step, owner, above, above | WAITING);
  if (place !== 0)
    end = claim(map, scratch, end, cell - step, owner, below, contests ? below | WAITING : UNCLAIMED - 1);
  if (!contests && canRise) end = claim(map, scratch, end, cell + step, owner, above, UNCLAIMED - 1);
  return end;
}

// @inline
function distanceOf(r: i32, g: i32, b: i32): i32 {
  return cost(r, RED_WEIGHT) + cost(g, GREEN_WEIGHT) + cost(b, BLUE_WEIGHT);
}

export function growRegions(map: usize, palette: usize, scratch: usize): void {
  memory.fill(scratch, UNCLAIMED as u8, RING);
  let end = 0;
  for (let owner = 1; owner < 256; owner++) {
    const rgb = load<i32>(palette + (owner << 2));
    const cell = ((rgb >> 1) & 31) * RED + ((rgb >> 9) & 31) * GREEN + ((rgb >> 17) & 31);
    end = claim(
      map,
      scratch,
      end,
      cell,
      owner,
      distanceOf(rgb & 1, (rgb >> 8) & 1, (rgb >> 16) & 1),
      UNCLAIMED - 1,
    );
  }

  for (let turn = 0; turn < end; turn++) {
    const cell = load<u16>(scratch + ((turn & (CELLS - 1)) << 1), RING) as i32;
    const owner = load<u8>(map + cell) as i32;
    const rgb = load<i32>(palette + (owner << 2));
    const r = ((cell >> 9) & 62) - (rgb & 63);
    const g = ((cell >> 4) & 62) - ((rgb >> 8) & 63);
    const b = ((cell << 1) & 62) - ((rgb >> 16) & 63);
    const distance = load<i32>(scratch + (cell << 2)) - WAITING;
    store<i32>(scratch + (cell << 2), distance);
    end = growAlong(map, scratch, end, cell, owner, distance, BLUE, BLUE_WEIGHT, b, true);
    end = growAlong(map, scratch, end, cell, owner, distance, RED, RED_WEIGHT, r, true);
    end = growAlong(map, scratch, end, cell, owner, distance, GREEN, GREEN_WEIGHT, g, true);

    // Regions are longest along blue, so a neighbour there spreads too: each side in turn.
    const side = turn & 1 ? BLUE : -BLUE;
    const next = cell + side;
    if ((next ^ cell) >= GREEN || next < 0 || load<u8>(map + next) !== owner) continue;
    const nextDistance = load<i32>(scratch + (next << 2)) & ~WAITING;
    end = growAlong(map, scratch, end, next, owner, nextDistance, RED, RED_WEIGHT, r, false);
    end = growAlong(map, scratch, end, next, owner, nextDistance, GREEN, GREEN_WEIGHT, g, false);
  }
}
