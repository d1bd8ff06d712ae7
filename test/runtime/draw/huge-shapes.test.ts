// Past the sizes at which Allegro overflows, the reference has no answer, so geometry gives it.

import * as fc from 'fast-check';
import {
  type BITMAP,
  allegro_init,
  arc,
  circle,
  circlefill,
  create_bitmap_ex,
  destroy_bitmap,
  ellipse,
  ellipsefill,
  floodfill,
  getpixel,
  itofix,
  line,
  polygon,
  triangle,
  vline,
  putpixel,
} from 'mode13h';
import { beforeAll, expect, test } from 'vitest';
import { litPixels } from './shapes.ts';

const SIDE = 16;
const SEEDED = { seed: 13, numRuns: 200 };

beforeAll(() => void allegro_init());

function drawn(draw: (bmp: BITMAP) => void): string[] {
  const bmp = create_bitmap_ex(8, SIDE, SIDE);
  draw(bmp);
  const pixels = litPixels(bmp);
  destroy_bitmap(bmp);
  return pixels;
}

function where(isLit: (x: number, y: number) => boolean): string[] {
  return drawn((bmp) => bmp.line.forEach((row, y) => row.set(row.map((_, x) => Number(isLit(x, y))))));
}

const huge = fc.integer({ min: 2 ** 28, max: 2 ** 31 - 99 });

test('a line keeps to the nearest pixels', () => {
  const property = fc.property(huge, fc.double({ min: 0, max: 0.99, noNaN: true }), (reach, slope) => {
    const rise = Math.round(reach * slope);
    const [run, climb] = [BigInt(2 * reach + 9), BigInt(2 * rise + 5)];
    const rowAt = (x: number) => Number((2n * BigInt(x + reach) * climb + run) / (2n * run)) - rise;
    expect(drawn((bmp) => line(bmp, -reach, -rise, reach + 9, rise + 5, 1))).toEqual(
      where((x, y) => y === rowAt(x)),
    );
  });
  return fc.assert(property, SEEDED);
});

test('a circle, its disc and a whole arc agree on the edge', () => {
  const property = fc.property(huge, fc.integer({ min: 0, max: 359 }), (radius, degrees) => {
    const [cx, cy] = [Math.cos, Math.sin].map((turn) =>
      Math.round(8 + radius * turn((degrees * Math.PI) / 180)),
    );
    const isInside = (x: number, y: number) => {
      const [a, b] = [BigInt(Math.abs(x - cx)), BigInt(Math.abs(y - cy))];
      return a * a + b * b - (a > b ? a : b) < BigInt(radius) ** 2n;
    };
    const isOnEdge = (x: number, y: number) =>
      isInside(x, y) &&
      !(isInside(x - 1, y) && isInside(x + 1, y) && isInside(x, y - 1) && isInside(x, y + 1));
    expect(drawn((bmp) => circlefill(bmp, cx, cy, radius, 1))).toEqual(where(isInside));
    expect(drawn((bmp) => circle(bmp, cx, cy, radius, 1))).toEqual(where(isOnEdge));
    expect(drawn((bmp) => arc(bmp, cx, cy, itofix(5), itofix(5) - 1, radius, 1))).toEqual(where(isOnEdge));
  });
  return fc.assert(property, SEEDED);
});

test('an ellipse is the true curve', () => {
  expect(drawn((bmp) => ellipsefill(bmp, 5 - 2e9, 8, 2e9, 1e9, 1))).toEqual(where((x) => x <= 5));
  expect(drawn((bmp) => ellipse(bmp, 5 + 2e9, 8, 2e9, 1e9, 1))).toEqual(where((x) => x === 5));
  expect(drawn((bmp) => ellipse(bmp, 8, 3 + 1e9, 2e9, 1e9, 1))).toEqual(where((_, y) => y === 3));
});

test('a triangle keeps its slope', () => {
  expect(drawn((bmp) => triangle(bmp, -2e9, -2e9, 2e9, 2e9, -2e9, 2e9, 1))).toEqual(where((x, y) => x <= y));
});

test('a polygon may have a hundred thousand corners', () => {
  const zigzag = Array.from({ length: 100_000 }, (_, n) => [99 + ((n * 7919) % 30_011), n % 2 ? -9 : 99]);
  const corners = [[5, -9], [5, 99], ...zigzag];
  expect(drawn((bmp) => polygon(bmp, corners.length, corners.flat(), 1))).toEqual(where((x) => x >= 5));
});

test('a flood follows a maze of very many spans to its end', () => {
  const maze = create_bitmap_ex(8, 1001, 400);
  for (let x = 1; x < maze.w; x += 2) {
    vline(maze, x, 0, maze.h, 1);
    putpixel(maze, x, x % 4 === 1 ? maze.h - 1 : 0, 0);
  }
  floodfill(maze, 0, 0, 2);
  expect([maze.dat.includes(0), getpixel(maze, 1000, 200), getpixel(maze, 999, 200)]).toEqual([false, 2, 1]);
});
