// How the candle moves. Distances are in pixels, and times in frames.

import { PLANK, ROCK, SPIKES, SPRING, TILE, type TileMap, tileAt } from './terrain.ts';

export interface Controls {
  /** -1, 0 or 1. */
  direction: number;
  jump: boolean;
}

/** Its position is the point between its feet. */
export interface Hero {
  x: number;
  y: number;
  dx: number;
  dy: number;
  facing: number;
  /** How long ago it last stood on something. */
  airborne: number;
  /** How long the jump button has been down. */
  jumpHeld: number;
  /** Whether letting go of the button would cut this jump short. */
  isJumping: boolean;
}

const HALF_WIDTH = 4;
const HEIGHT = 13;
const SPIKE_HEIGHT = 6;
const SPRING_HEIGHT = 8;

const TOP_SPEED = 2;
const GRIP = 0.25;
const GRAVITY = 0.28;
const TOP_FALL = 6;
const JUMP_SPEED = 5.7;
const SPRING_SPEED = 8.2;
/** A jump still counts this long after leaving a ledge, or before landing. */
const GRACE = 6;

export function newHero({ x, y }: { x: number; y: number }): Hero {
  return { x, y, dx: 0, dy: 0, facing: 1, airborne: 0, jumpHeld: GRACE, isJumping: false };
}

function isOn(map: TileMap, tile: string, x: number, y: number): boolean {
  return tileAt(map, x - HALF_WIDTH, y) === tile || tileAt(map, x + HALF_WIDTH, y) === tile;
}

function run(hero: Hero, map: TileMap, direction: number): void {
  hero.facing = direction || hero.facing;
  hero.dx += Math.sign(direction * TOP_SPEED - hero.dx) * GRIP;
  const x = hero.x + hero.dx;
  if (isOn(map, ROCK, x, hero.y - 0.01) || isOn(map, ROCK, x, hero.y - HEIGHT)) hero.dx = 0;
  else hero.x = x;
}

function fall(hero: Hero, map: TileMap, isJumpHeld: boolean): void {
  const isCutShort = hero.isJumping && hero.dy < 0 && !isJumpHeld;
  hero.dy = Math.min(hero.dy + GRAVITY * (isCutShort ? 2.5 : 1), TOP_FALL);
  hero.airborne++;
  const y = hero.y + hero.dy;
  const floor = Math.floor(y / TILE) * TILE;
  if (hero.dy > 0 && hero.y <= floor && (isOn(map, ROCK, hero.x, y) || isOn(map, PLANK, hero.x, y))) {
    Object.assign(hero, { y: floor, dy: 0, airborne: 0, isJumping: false });
  } else if (hero.dy < 0 && isOn(map, ROCK, hero.x, y - HEIGHT)) hero.dy = 0;
  else hero.y = y;
}

function launch(hero: Hero, speed: number, isJumping: boolean): void {
  Object.assign(hero, { dy: -speed, airborne: GRACE, isJumping });
}

/** Springs off an enemy, higher if the button is held. */
export function bounce(hero: Hero): void {
  launch(hero, JUMP_SPEED, true);
}

/** Moves it on by a frame, and says what happened that can be heard. */
export function moveHero(
  hero: Hero,
  map: TileMap,
  controls: Controls,
): 'jump' | 'spring' | 'hurt' | undefined {
  hero.jumpHeld = controls.jump ? hero.jumpHeld + 1 : 0;
  const jumps = controls.jump && hero.jumpHeld <= GRACE && hero.airborne < GRACE;
  if (jumps) launch(hero, JUMP_SPEED, true);
  run(hero, map, controls.direction);
  fall(hero, map, controls.jump);

  const height = (TILE - (hero.y % TILE)) % TILE;
  if (hero.y > (map.length + 1) * TILE) return 'hurt';
  if (height < SPIKE_HEIGHT && tileAt(map, hero.x, hero.y - 0.01) === SPIKES) return 'hurt';
  if (height < SPRING_HEIGHT && hero.dy >= 0 && isOn(map, SPRING, hero.x, hero.y - 0.01)) {
    launch(hero, SPRING_SPEED, false);
    return 'spring';
  }
  return jumps ? 'jump' : undefined;
}
