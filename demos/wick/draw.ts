import {
  type BITMAP,
  SCREEN_H,
  SCREEN_W,
  blit,
  draw_sprite,
  draw_sprite_h_flip,
  draw_trans_sprite,
  font,
  rectfill,
  sprintf,
  text_length,
  textout_ex,
} from 'mode13h';
import { type Stage, sprites } from './assets.ts';
import { INK, WHITE, YELLOW } from './colors.ts';
import type { Hero } from './hero.ts';
import { options } from './options.ts';
import { PLANK, ROCK, SPIKES, TILE, tileOf } from './terrain.ts';
import type { Thing, World } from './world.ts';

/** The first sixteen tiles are rock, with a bit for each side that has more rock: up, right, down, left. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const PLANK_TILE = 16;
const SPIKES_TILE = 17;
const PLANT_TILES = [18, 19];

/** The picture of an animation that a frame shows. */
function cycled(pictures: BITMAP[], frame: number, framesEach = 6): BITMAP {
  return pictures[Math.floor(frame / framesEach) % pictures.length];
}

/** Draws a sprite standing on a point. */
function stand(bmp: BITMAP, sprite: BITMAP, x: number, y: number, facing = 1): void {
  const draw = facing < 0 ? draw_sprite_h_flip : draw_sprite;
  draw(bmp, sprite, Math.round(x) - sprite.w / 2, Math.round(y) - sprite.h);
}

/** Draws outlined text. `align` is 0 for its left end at `x`, 0.5 for its middle, and 1 for its right end. */
export function drawText(bmp: BITMAP, text: string, x: number, y: number, color: number, align = 0.5): void {
  x -= text_length(font, text) * align;
  for (const [dx, dy] of [...SIDES, [1, 1]]) textout_ex(bmp, font, text, x + dx, y + dy, INK, -1);
  textout_ex(bmp, font, text, x, y, color, -1);
}

export function drawGlow(bmp: BITMAP, x: number, y: number, frame: number): void {
  const glow = cycled(sprites.glow, frame);
  draw_trans_sprite(bmp, glow, Math.round(x) - (glow.w >> 1), Math.round(y) - (glow.h >> 1));
}

export function drawFlame(bmp: BITMAP, x: number, y: number, frame: number): void {
  stand(bmp, cycled(sprites.flame, frame), x, y);
}

/** Draws the sky and the two layers of scenery, which scroll more slowly the further off they are. */
export function drawScenery(bmp: BITMAP, { sky, far, near }: Stage, scroll: number): void {
  blit(sky, bmp, 0, 0, 0, 0, sky.w, sky.h);
  for (const [layer, speed] of [
    [far, 0.15],
    [near, 0.4],
  ] as const) {
    const offset = Math.floor(scroll * speed) % layer.w;
    for (const copy of [-1, 0, 1]) draw_sprite(bmp, layer, copy * layer.w - offset, 0);
  }
}

function tileNumber({ map }: Stage, column: number, row: number): number | undefined {
  const tile = tileOf(map, column, row);
  if (tile === PLANK) return PLANK_TILE;
  if (tile === SPIKES) return SPIKES_TILE;
  const isRock = ([dx, dy]: number[]): boolean => tileOf(map, column + dx, row + dy) === ROCK;
  if (tile === ROCK) return SIDES.reduce((bits, side, bit) => (isRock(side) ? bits | (1 << bit) : bits), 0);
  return isRock([0, 1]) ? PLANT_TILES[(column * column + row) % 5] : undefined;
}

function drawTerrain(bmp: BITMAP, stage: Stage, left: number, top: number): void {
  for (let row = Math.floor(top / TILE); row * TILE < top + SCREEN_H; row++) {
    for (let column = Math.floor(left / TILE); column * TILE < left + SCREEN_W; column++) {
      const number = tileNumber(stage, column, row);
      if (number !== undefined) draw_sprite(bmp, stage.tiles[number], column * TILE - left, row * TILE - top);
    }
  }
}

function drawThing(bmp: BITMAP, { kind, facing, isLit }: Thing, x: number, y: number, frame: number): void {
  const picture = kind === 'lantern' ? sprites.lantern[Number(isLit)] : cycled(sprites[kind], frame, 9);
  stand(bmp, picture, x, y, kind === 'drip' ? facing : 1);
  if (kind === 'beacon' && isLit)
    for (const side of [-3, 3, 0]) drawFlame(bmp, x + side, y - 14 + Math.abs(side), frame + 2 * side + 6);
}

function drawHero(bmp: BITMAP, { dx, airborne, facing }: Hero, x: number, y: number, frame: number): void {
  const [standing, stride, step, leaping] = sprites.hero;
  const pose = airborne > 0 ? leaping : dx === 0 ? standing : cycled([stride, step], frame);
  stand(bmp, pose, x, y, facing);
  drawFlame(bmp, Math.round(x) - Math.round(dx / 2), y - 13, frame);
}

function drawStatus(bmp: BITMAP, { player, stage, state, frame }: World): void {
  for (let life = 0; life < player.lives; life++) drawFlame(bmp, 10 + life * 10, 13, frame + life * 6);
  drawText(bmp, sprintf('%06d', player.score), SCREEN_W - 6, 6, WHITE, 1);
  if (state === 'won') drawText(bmp, 'The beacon is lit!', SCREEN_W / 2, 30, YELLOW);
  else if (player.lives === 0) drawText(bmp, 'Snuffed out', SCREEN_W / 2, 30, YELLOW);
  else if (frame < 150) drawText(bmp, stage.title, SCREEN_W / 2, 30, YELLOW);
}

export function drawWorld(bmp: BITMAP, world: World): void {
  const { stage, hero, things, camera, frame } = world;
  const jolt = options.shakes ? Math.round((world.shake * Math.sin(frame * 2)) / 4) : 0;
  const [left, top] = [Math.round(camera.x), Math.round(camera.y) - jolt];
  const isAlight = world.state !== 'snuffed' && world.player.lives > 0;

  drawScenery(bmp, stage, left);
  drawTerrain(bmp, stage, left, top);
  for (const { isLit, x, y } of things) if (isLit) drawGlow(bmp, x - left, y - top - 10, frame + x);
  if (isAlight) drawGlow(bmp, hero.x - left, hero.y - top - 14, frame);
  for (const thing of things) drawThing(bmp, thing, thing.x - left, thing.y - top, frame + thing.home.x);
  if (isAlight) drawHero(bmp, hero, hero.x - left, hero.y - top, frame);
  for (const { x, y, life, color } of world.particles) {
    const size = life > 12 ? 1 : 0;
    rectfill(bmp, x - left, y - top, x - left + size, y - top + size, color);
  }
  drawStatus(bmp, world);
}
