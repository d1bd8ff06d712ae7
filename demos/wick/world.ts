// One level in play: its creatures and prizes, and what they do to the candle.

import { CLAMP, SCREEN_H, SCREEN_W, play_sample } from 'mode13h';
import { type Effect, type Stage, effects } from './assets.ts';
import { CREAM, LILAC, ORANGE, WATER, YELLOW } from './colors.ts';
import { type Controls, type Hero, bounce, moveHero, newHero } from './hero.ts';
import { PLANK, ROCK, SPIKES, SPRING, START, TILE, placesOf, tileAt } from './terrain.ts';

const THING_TILES = { spring: SPRING, lantern: 'L', beacon: 'B', spark: '*', drip: 'd', moth: 'm' };

export interface Thing {
  readonly kind: keyof typeof THING_TILES;
  readonly home: { x: number; y: number };
  x: number;
  y: number;
  facing: number;
  isLit: boolean;
}

interface Particle {
  x: number;
  y: number;
  dx: number;
  dy: number;
  life: number;
  color: number;
}

/** What lasts from one level to the next. */
export interface Player {
  score: number;
  lives: number;
}

const POINTS = { spark: 10, stomp: 50, lantern: 100, beacon: 500, secondLeft: 5 };
const PAR_SECONDS = 90;
const MOURNING_FRAMES = 60;
const CELEBRATION_FRAMES = 150;

export class World {
  readonly stage: Stage;
  readonly player: Player;
  readonly things = new Set<Thing>();
  readonly camera = { x: 0, y: 0 };
  particles: Particle[] = [];
  hero: Hero;
  frame = 0;
  /** How many more frames the picture shakes for. */
  shake = 0;
  state: 'playing' | 'snuffed' | 'won' | 'over' = 'playing';

  #checkpoint: { x: number; y: number };
  #countdown = 0;
  /** Sparks taken in quick succession rise in pitch. */
  #streak = { length: 0, frame: 0 };

  constructor(stage: Stage, player: Player) {
    this.stage = stage;
    this.player = player;
    [this.#checkpoint] = placesOf(stage.map, START);
    this.hero = newHero(this.#checkpoint);
    for (const [kind, tile] of Object.entries(THING_TILES) as [Thing['kind'], string][]) {
      for (const home of placesOf(stage.map, tile))
        this.things.add({ kind, home, ...home, facing: -1, isLit: false });
    }
    this.#followHero(1);
  }

  update(controls: Controls): void {
    this.frame++;
    this.shake = Math.max(this.shake - 1, 0);
    for (const thing of this.things) this.#move(thing);
    if (this.state === 'playing') this.#play(controls);
    else this.#wait();
    this.#moveParticles();
    this.#followHero(0.1);
  }

  #play(controls: Controls): void {
    const { hero } = this;
    const event = moveHero(hero, this.stage.map, controls);
    if (event === 'hurt') return this.#snuff();
    if (event) this.#sound(event);
    if (event) this.#burst(hero, CREAM, 5, 0.8);
    for (const thing of this.things) {
      const reach = thing.kind === 'drip' || thing.kind === 'moth' ? 10 : 13;
      const isTouching = Math.abs(thing.x - hero.x) < reach && Math.abs(thing.y - hero.y) < reach;
      if (isTouching && this.state === 'playing') this.#touch(thing);
    }
  }

  #wait(): void {
    if (this.state === 'won') {
      moveHero(this.hero, this.stage.map, { direction: 0, jump: false });
      const { x, y } = this.#checkpoint;
      if (this.frame % 12 === 0)
        this.#burst({ x: x - 90 * Math.random(), y: y - 30 - 50 * Math.random() }, YELLOW, 24, 2);
    }
    if (--this.#countdown > 0) return;
    const triesAgain = this.state === 'snuffed' && this.player.lives > 0;
    if (triesAgain) this.hero = newHero(this.#checkpoint);
    this.state = triesAgain ? 'playing' : 'over';
  }

  #move(thing: Thing): void {
    const { map } = this.stage;
    if (thing.kind === 'drip') {
      const ahead = thing.x + thing.facing * 7;
      const hasFloor = [ROCK, PLANK].includes(tileAt(map, ahead, thing.y));
      // It keeps off lanterns, since the candle comes back to life at one.
      const isBlocked = [ROCK, SPIKES, THING_TILES.lantern].includes(tileAt(map, ahead, thing.y - 1));
      if (!hasFloor || isBlocked) thing.facing *= -1;
      thing.x += thing.facing * 0.5;
    } else if (thing.kind === 'moth') {
      const phase = this.frame / 40 + thing.home.x;
      thing.x = thing.home.x + 28 * Math.sin(phase);
      thing.y = thing.home.y + 10 * Math.sin(2 * phase);
    }
  }

  #touch(thing: Thing): void {
    if (thing.kind === 'spark') this.#collect(thing);
    else if (thing.kind === 'lantern' || thing.kind === 'beacon') this.#light(thing, thing.kind);
    else if (thing.kind === 'spring') return;
    else if (this.hero.dy > 0 && this.hero.y < thing.y) this.#stomp(thing);
    else this.#snuff();
  }

  #collect(spark: Thing): void {
    const length = this.frame - this.#streak.frame < 40 ? Math.min(this.#streak.length + 1, 6) : 0;
    this.#streak = { length, frame: this.frame };
    this.player.score += POINTS.spark;
    this.things.delete(spark);
    this.#sound('spark', 2 * length);
    this.#burst(spark, YELLOW, 8, 1.2);
  }

  #light(thing: Thing, kind: 'lantern' | 'beacon'): void {
    if (thing.isLit) return;
    thing.isLit = true;
    this.#checkpoint = thing.home;
    this.player.score += POINTS[kind];
    this.#sound(kind);
    this.#burst(thing, ORANGE, 20, 1.6);
    if (kind === 'lantern') return;
    this.player.score += POINTS.secondLeft * Math.max(PAR_SECONDS - Math.floor(this.frame / 60), 0);
    this.state = 'won';
    this.#countdown = CELEBRATION_FRAMES;
  }

  #stomp(enemy: Thing): void {
    bounce(this.hero);
    this.player.score += POINTS.stomp;
    this.things.delete(enemy);
    this.shake = 5;
    this.#sound('stomp');
    this.#burst(enemy, enemy.kind === 'drip' ? WATER : LILAC, 18, 2);
  }

  #snuff(): void {
    this.player.lives--;
    this.state = 'snuffed';
    this.#countdown = MOURNING_FRAMES;
    this.shake = 16;
    this.#sound('hurt');
    this.#burst(this.hero, CREAM, 40, 2.6);
  }

  #sound(effect: Effect, semitones = 0): void {
    const pan = 64 + (128 * (this.hero.x - this.camera.x)) / SCREEN_W;
    play_sample(effects.get(effect)!, 200, pan, 1000 * 2 ** (semitones / 12), false);
  }

  #burst({ x, y }: { x: number; y: number }, color: number, count: number, force: number): void {
    while (count--) {
      const [angle, speed] = [2 * Math.PI * Math.random(), force * (0.3 + 0.7 * Math.random())];
      const [dx, dy] = [speed * Math.cos(angle), speed * Math.sin(angle) - 0.5];
      this.particles.push({ x, y: y - 6, dx, dy, life: 15 + 25 * Math.random(), color });
    }
  }

  #moveParticles(): void {
    for (const particle of this.particles) {
      particle.x += particle.dx;
      particle.y += particle.dy += 0.06;
    }
    this.particles = this.particles.filter((particle) => --particle.life > 0);
  }

  #followHero(haste: number): void {
    const { camera, hero, stage } = this;
    const x = CLAMP(0, hero.x + 20 * hero.facing - SCREEN_W / 2, stage.map[0].length * TILE - SCREEN_W);
    const y = CLAMP(0, hero.y - SCREEN_H * 0.6, stage.map.length * TILE - SCREEN_H);
    camera.x += (x - camera.x) * haste;
    camera.y += (y - camera.y) * haste;
  }
}
