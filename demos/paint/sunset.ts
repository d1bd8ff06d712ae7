// The paint program's palette, and the picture that it starts with.

import {
  type BITMAP,
  PALETTE,
  RGB,
  ellipsefill,
  hline,
  putpixel,
  rand,
  srand,
  triangle,
  vline,
} from 'mode13h';

/** The palette is eight ramps of 32 shades, each through five colours. */
const RAMPS = [
  [0x000000, 0x242838, 0x585c74, 0xa8acc0, 0xffffff],
  [0x140c3c, 0x582078, 0xd0407c, 0xff9850, 0xfff4b8],
  [0x0c0c30, 0x341c64, 0x843078, 0xd86c58, 0xffd088],
  [0x080414, 0x24103c, 0x481c5c, 0x80306c, 0xe0a0e0],
  [0x280408, 0x801018, 0xe02828, 0xff8070, 0xffe0d8],
  [0x281404, 0x784010, 0xd89018, 0xffe030, 0xffffd0],
  [0x041c10, 0x0c5828, 0x28a838, 0x90e050, 0xe8ffc8],
  [0x040c30, 0x103c90, 0x2080e8, 0x60d0ff, 0xe0fcff],
];
const [SKY, WATER, HILLS] = [32, 64, 96];
const HORIZON = 104;
const DITHER = [0, 2, 3, 1];

export function makePalette(): PALETTE {
  const palette = PALETTE();
  for (let i = 0; i < 256; i++) {
    const [from, to] = RAMPS[i >> 5].slice((i & 31) >> 3);
    const mix = (shift: number): number =>
      (((from >> shift) & 255) * (8 - (i & 7)) + ((to >> shift) & 255) * (i & 7)) >> 5;
    palette[i] = i === 31 ? RGB(63, 63, 63) : RGB(mix(16), mix(8), mix(0));
  }
  return palette;
}

function drawSky(bmp: BITMAP): void {
  for (let y = 0; y < HORIZON; y++) {
    const row = bmp.line[y];
    for (let x = 0; x < row.length; x++) {
      const glow = 26 - (((x - 160) * (x - 160) + 3 * (y - 72) * (y - 72)) >> 9);
      const shade = (y + (glow > 0 ? glow : 0) + DITHER[(x & 1) + 2 * (y & 1)]) >> 2;
      row[x] = SKY + (shade < 28 ? shade : 28);
    }
  }
  for (let i = 0; i < 60; i++) putpixel(bmp, rand() % bmp.w, (i * i) / 90, 18 + (i % 14));
  // At 4:3, pixels are taller than they are wide.
  ellipsefill(bmp, 160, 68, 24, 20, SKY + 28);
  ellipsefill(bmp, 160, 68, 22, 18, SKY + 31);
}

/** A ridge that sinks toward the sun. */
function drawHills(bmp: BITMAP, height: number, shade: number): void {
  const { line } = bmp;
  let bump = 0;
  let slope = 0;
  for (let x = 0; x < bmp.w; x++) {
    if (x % 6 === 0) slope = (rand() % 9) - 4 - (bump >> 3);
    bump += slope;
    const top = HORIZON - 2 - ((height * (Math.abs(x - 160) + 24)) >> 7) - (bump >> 2);
    for (let y = top; y < HORIZON; y++)
      line[y][x] = shade + ((y - top + DITHER[(x & 1) + 2 * (y & 1)] * 2) >> 3);
  }
}

function drawLake(bmp: BITMAP): void {
  for (let y = HORIZON; y < bmp.h; y++) {
    const ripple = (rand() % 7) - 3;
    const row = bmp.line[y];
    const mirrored = bmp.line[HORIZON - 1 - (((y - HORIZON) * 3) >> 1)];
    for (let x = 0; x < row.length; x++) {
      const above = mirrored[x + ripple] ?? mirrored[ripple < 0 ? 0 : row.length - 1];
      row[x] = above >= HILLS ? WATER + ((above - HILLS) >> 1) : above - SKY + WATER;
    }
    const glint = 150 + (rand() % 14);
    if (y & 1) hline(bmp, glint - (rand() % 12), y, glint + 14, SKY + 30 - ((y - HORIZON) >> 3));
  }
}

function drawPine(bmp: BITMAP, x: number, height: number): void {
  const top = bmp.h - height;
  vline(bmp, x, top, bmp.h, HILLS);
  for (let y = 3; y < height; y += 5)
    triangle(bmp, x, top + y - 2, x - 2 - (y >> 2), top + y + 6, x + 2 + (y >> 2), top + y + 6, HILLS);
}

export function drawSunset(bmp: BITMAP): void {
  srand(13);
  drawSky(bmp);
  drawHills(bmp, 40, HILLS + 20);
  drawHills(bmp, 24, HILLS + 13);
  drawHills(bmp, 10, HILLS + 7);
  drawLake(bmp);
  for (const [x, height] of [
    [8, 84],
    [30, 62],
    [50, 38],
    [232, 34],
    [249, 56],
  ])
    drawPine(bmp, x, height);
}
