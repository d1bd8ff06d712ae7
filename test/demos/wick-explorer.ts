// Explores a level of Wick with its own physics. It does not see the creatures.

import { type Controls, type Hero, moveHero, newHero } from '../../demos/wick/hero.ts';
import { START, type TileMap, placesOf } from '../../demos/wick/terrain.ts';

const FRAMES_PER_MOVE = 6;
const MOVES = [-1, 0, 1].flatMap((direction) => [false, true].map((jump): Controls => ({ direction, jump })));

/** Every place that the candle can get to, a few pixels apart. */
export function reachablePlaces(map: TileMap): Hero[] {
  const keyOf = ({ x, y, dx, dy, jumpHeld }: Hero) =>
    [x >> 3, y >> 2, Math.round(dx / 2), Math.round(dy / 3), jumpHeld > 0].join();
  const start = newHero(placesOf(map, START)[0]);
  const reached = new Map([[keyOf(start), start]]);
  for (const from of reached.values()) {
    for (const move of MOVES) {
      const hero = { ...from };
      const events = Array.from({ length: FRAMES_PER_MOVE }, () => moveHero(hero, map, move));
      if (!events.includes('hurt')) reached.getOrInsert(keyOf(hero), hero);
    }
  }
  return [...reached.values()];
}
