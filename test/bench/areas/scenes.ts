// Whole frames of game-like scenes, at 640x480.

import * as al from '../../../index.ts';
import { header, setUpBlending } from '../drawing.ts';
import { picture, spots, sprite } from '../support.ts';
import type { Area, Case } from '../types.ts';

interface Scene {
  name: string;
  setUp: string;
  /** Draws frame `i` on `frame`. */
  body: string;
  ts: (frame: al.BITMAP, depth: number) => (i: number) => void;
}

const tileMap: Scene = {
  name: 'scrolling tile map',
  setUp: 'BITMAP *tiles = picture(depth, 256, 16), *bush = sprite(depth, 16, 16); int *map = spots(0, 15);',
  body: `for (int row = 0; row < 31; row++) for (int column = 0; column < 41; column++) {
    int tile = map[(row * 41 + column + (i >> 4)) & 255], x = column * 16 - (i & 15), y = row * 16 - (i & 7);
    blit(tiles, frame, tile * 16, 0, x, y, 16, 16);
    if (tile < 4) draw_sprite(frame, bush, x, y);
  }`,
  ts(frame, depth) {
    const [tiles, bush, map] = [picture(depth, 256, 16), sprite(depth, 16, 16), spots(0, 15)];
    return (i) => {
      for (let row = 0; row < 31; row++) {
        for (let column = 0; column < 41; column++) {
          const tile = map[(row * 41 + column + (i >> 4)) & 255];
          const x = column * 16 - (i & 15);
          const y = row * 16 - (i & 7);
          al.blit(tiles, frame, tile * 16, 0, x, y, 16, 16);
          if (tile < 4) al.draw_sprite(frame, bush, x, y);
        }
      }
    };
  },
};

const crowd: Scene = {
  name: 'a thousand sprites',
  setUp: `BITMAP *sky = picture(depth, 640, 480), *ball = sprite(depth, 24, 24);
    int *xs = spots(-12, 628), *ys = spots(-12, 468);`,
  body: `blit(sky, frame, 0, 0, 0, 0, 640, 480);
    for (int n = 0; n < 1000; n++) draw_sprite(frame, ball, xs[(n + i) & 255], ys[(n + (n >> 8)) & 255]);`,
  ts(frame, depth) {
    const [sky, ball] = [picture(depth, 640, 480), sprite(depth, 24, 24)];
    const [xs, ys] = [spots(-12, 628), spots(-12, 468)];
    return (i) => {
      al.blit(sky, frame, 0, 0, 0, 0, 640, 480);
      for (let n = 0; n < 1000; n++) al.draw_sprite(frame, ball, xs[(n + i) & 255], ys[(n + (n >> 8)) & 255]);
    };
  },
};

const overlay: Scene = {
  name: 'translucent overlay',
  setUp: `set_up_blending();
    BITMAP *world = picture(depth, 640, 480), *fog = picture(depth, 640, 400), *glow = sprite(depth, 48, 48);
    int *at = spots(0, 430);`,
  body: `blit(world, frame, 0, 0, 0, 0, 640, 480);
    for (int n = 0; n < 40; n++) draw_lit_sprite(frame, glow, at[(n + i) & 255], at[n], n * 6 + 8);
    draw_trans_sprite(frame, fog, 0, i & 63);`,
  ts(frame, depth) {
    setUpBlending();
    const [world, fog, glow] = [picture(depth, 640, 480), picture(depth, 640, 400), sprite(depth, 48, 48)];
    const at = spots(0, 430);
    return (i) => {
      al.blit(world, frame, 0, 0, 0, 0, 640, 480);
      for (let n = 0; n < 40; n++) al.draw_lit_sprite(frame, glow, at[(n + i) & 255], at[n], n * 6 + 8);
      al.draw_trans_sprite(frame, fog, 0, i & 63);
    };
  },
};

const plasma: Scene = {
  name: 'plasma through line[]',
  setUp: 'int *wave = spots(0, 85);',
  body: `for (int y = 0; y < 480; y++) {
    unsigned char *row = frame->line[y];
    int base = wave[(y + i) & 255];
    for (int x = 0; x < 640; x++) row[x] = base + wave[(x + i) & 255] + wave[(x + y) & 255];
  }`,
  ts(frame) {
    const wave = spots(0, 85);
    return (i) => {
      for (let y = 0; y < 480; y++) {
        const row = frame.line[y];
        const base = wave[(y + i) & 255];
        for (let x = 0; x < 640; x++) row[x] = base + wave[(x + i) & 255] + wave[(x + y) & 255];
      }
    };
  },
};

function atDepth({ name, setUp, body, ts }: Scene, depth: number): Case {
  return {
    family: 'scenes',
    name: `${name}, ${depth}-bit`,
    setUp: `enum { depth = ${depth} }; BITMAP *frame = picture(depth, 640, 480); ${setUp}`,
    body,
    ts: () => ts(picture(depth, 640, 480), depth),
  };
}

export default {
  header,
  cases: [
    ...[tileMap, crowd, overlay].flatMap((scene) => [8, 16, 32].map((depth) => atDepth(scene, depth))),
    { ...atDepth(plasma, 8), note: "all the time is in the program's own loop" },
  ],
} satisfies Area;
