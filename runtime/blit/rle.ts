// RLE and compiled sprites. A vector of pixels is masked sooner than a run is decoded, so they are kept
// as bitmaps, cut into parts: transparent ones are skipped, and solid ones simply copied.

import { BITMAP, BYTES_PER_PIXEL, checkBitmap } from '../bitmap/bitmap.ts';
import { allocateBitmap, destroy_bitmap } from '../bitmap/create.ts';
import { MASK_COLOR_32, maskColor } from '../bitmap/depth.ts';
import { blitKernel } from '../compiled/blit.ts';
import { i32 } from '../core/memory.ts';
import type { Flag } from '../core/types.ts';
import { pixelAddress, readPixel } from '../draw/pixel.ts';
import { untimedBlit } from './blit.ts';
import { checkSameDepth } from './checks.ts';
import { clipSprite } from './clip.ts';
import { drawMasked } from './sprite.ts';

/** The side of the squares that parts are made of. */
const TILE = 32;

const LONGEST_RUN = 127;
const LONGEST_GAP = 128;

/** What a tile has, as flags. */
const SOLID_PIXELS = 1;
const TRANSPARENT_PIXELS = 2;

/** A view of the sprite's image from (x, y). */
export interface Part {
  readonly pixels: BITMAP;
  readonly x: number;
  readonly y: number;
  readonly isSolid: boolean;
}

type Runs = Int8Array | Int16Array | Int32Array;

/** A sprite that cannot be drawn on, and whose transparent areas take no time to draw. */
export class RLE_SPRITE {
  /** The width in pixels. */
  readonly w: number;
  /** The height in pixels. */
  readonly h: number;
  /** The bits per pixel. */
  readonly color_depth: number;
  /** @internal */
  readonly image: BITMAP;
  /** @internal Between them, they hold all its solid pixels. */
  readonly parts: readonly Part[];
  #runs: Runs | undefined;

  /** @internal */
  constructor(image: BITMAP) {
    this.w = image.w;
    this.h = image.h;
    this.color_depth = image.depth;
    this.image = image;
    this.parts = cutIntoParts(image);
  }

  /**
   * The sprite as Allegro stores it, for reading. In each row, a positive number leads that many pixels,
   * a negative one skips as many, and the mask colour ends the row.
   */
  get dat(): Runs {
    checkRleSprite(this, 'dat');
    return (this.#runs ??= encodeRuns(this.image));
  }

  /** The size of `dat` in bytes. */
  get size(): number {
    return this.dat.byteLength;
  }
}

/** The same as an RLE sprite, as in every Allegro that is not built for 32-bit x86. */
export type COMPILED_SPRITE = RLE_SPRITE;

function contentsOfTile(image: BITMAP, left: number, top: number): number {
  const mask = maskColor(image.depth);
  const right = Math.min(left + TILE, image.w);
  const bottom = Math.min(top + TILE, image.h);
  let contents = 0;
  for (let y = top; y < bottom && contents !== (SOLID_PIXELS | TRANSPARENT_PIXELS); y++) {
    for (let x = left; x < right; x++) {
      contents |=
        readPixel(pixelAddress(image, x, y), image.depth) === mask ? TRANSPARENT_PIXELS : SOLID_PIXELS;
    }
  }
  return contents;
}

/** A part for each stretch of tiles in a row that have the same contents, unless it is transparent. */
function cutIntoParts(image: BITMAP): Part[] {
  const { depth, pitch } = image;
  const parts = [];
  for (let y = 0; y < image.h; y += TILE) {
    const h = Math.min(TILE, image.h - y);
    for (let x = 0, end = 0; x < image.w; x = end) {
      const contents = contentsOfTile(image, x, y);
      do end += TILE;
      while (end < image.w && contentsOfTile(image, end, y) === contents);
      if (contents === TRANSPARENT_PIXELS) continue;
      const pixels = new BITMAP({
        w: Math.min(end, image.w) - x,
        h,
        depth,
        address: pixelAddress(image, x, y),
        pitch,
      });
      parts.push({ pixels, x, y, isSolid: contents === SOLID_PIXELS });
    }
  }
  return parts;
}

function encodeRuns(image: BITMAP): Runs {
  const { depth } = image;
  const mask = maskColor(depth);
  const cells: number[] = [];
  for (let y = 0; y < image.h; y++) {
    for (let x = 0, lead = 0; x < image.w; x++) {
      const pixel = readPixel(pixelAddress(image, x, y), depth);
      const sign = pixel === mask ? -1 : 1;
      const length = x && cells[lead] * sign;
      if (length > 0 && length < (pixel === mask ? LONGEST_GAP : LONGEST_RUN)) cells[lead] += sign;
      else lead = cells.push(sign) - 1;
      if (pixel !== mask) cells.push(pixel);
    }
    cells.push(mask);
  }
  return new [Int8Array, Int16Array, Int32Array, Int32Array][BYTES_PER_PIXEL(depth) - 1](cells);
}

function checkRleSprite(sprite: RLE_SPRITE, call: string): void {
  if (sprite?.image !== undefined && sprite.image.depth > 0) return;
  const cause =
    sprite instanceof RLE_SPRITE ? 'was destroyed' : 'is not an RLE_SPRITE; make one with get_rle_sprite';
  throw new Error(`${call}: the sprite ${cause}`);
}

/** The image of a sprite. Throws in the name of `call` if the sprite is gone or is none. */
export function imageOf(sprite: RLE_SPRITE, call: string): BITMAP {
  checkRleSprite(sprite, call);
  return sprite.image;
}

function capture(bmp: BITMAP, call: string): RLE_SPRITE {
  checkBitmap(bmp, call);
  const { w, h, depth } = bmp;
  const image = allocateBitmap(depth, w, h, call)!;
  untimedBlit(bmp, image, 0, 0, 0, 0, w, h);
  if (depth === 32) {
    // As in Allegro, pink is transparent here whatever its alpha.
    const first = image.address >> 2;
    for (let at = first; at < first + w * h; at++)
      if ((i32[at] & 0xffffff) === MASK_COLOR_32) i32[at] = MASK_COLOR_32;
  }
  return new RLE_SPRITE(image);
}

function drawParts(bmp: BITMAP, sprite: RLE_SPRITE, x: number, y: number, call: string): void {
  checkSameDepth(imageOf(sprite, call), bmp, call);
  const { parts } = sprite;
  // V8 does not inline a kernel's call inside for-of, which has a hidden try block.
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    const left = (x | 0) + part.x;
    const top = (y | 0) + part.y;
    if (!part.isSolid) drawMasked(bmp, part.pixels, left, top);
    else if (clipSprite(bmp, part.pixels, left, top)) blitKernel().copyBlock(bmp.depth);
  }
}

/** Makes an RLE sprite from a copy of a bitmap. */
export function get_rle_sprite(bmp: BITMAP): RLE_SPRITE {
  return capture(bmp, 'get_rle_sprite');
}

/** Frees an RLE sprite. `null` is ignored. */
export function destroy_rle_sprite(sprite: RLE_SPRITE | null): void {
  if (sprite) destroy_bitmap(imageOf(sprite, 'destroy_rle_sprite'));
}

/** Draws an RLE sprite of the bitmap's depth with its top left corner at (x, y). */
export function draw_rle_sprite(bmp: BITMAP, sprite: RLE_SPRITE, x: number, y: number): void {
  drawParts(bmp, sprite, x, y, 'draw_rle_sprite');
}

/** Makes a compiled sprite from a copy of a bitmap. No bitmap here is planar, so `_planar` has no effect. */
export function get_compiled_sprite(bmp: BITMAP, _planar: Flag): COMPILED_SPRITE {
  return capture(bmp, 'get_compiled_sprite');
}

/** Frees a compiled sprite. `null` is ignored. */
export function destroy_compiled_sprite(sprite: COMPILED_SPRITE | null): void {
  if (sprite) destroy_bitmap(imageOf(sprite, 'destroy_compiled_sprite'));
}

/** Draws a compiled sprite of the bitmap's depth with its top left corner at (x, y). */
export function draw_compiled_sprite(bmp: BITMAP, sprite: COMPILED_SPRITE, x: number, y: number): void {
  drawParts(bmp, sprite, x, y, 'draw_compiled_sprite');
}
