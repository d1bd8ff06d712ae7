// The pictures that the pointer can take.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { create_bitmap, destroy_bitmap } from '../bitmap/create.ts';
import { maskColor } from '../bitmap/depth.ts';
import { makecol } from '../color/pixel.ts';
import { pixelAddress, writePixel } from '../draw/pixel.ts';
import { ARROW, BUSY } from './cursor-shapes.ts';

/** For `select_mouse_cursor`: no pointer. */
export const MOUSE_CURSOR_NONE = 0;
/** For `select_mouse_cursor`: the picture given to `set_mouse_sprite`. */
export const MOUSE_CURSOR_ALLEGRO = 1;
/** For `select_mouse_cursor`: an arrow. */
export const MOUSE_CURSOR_ARROW = 2;
/** For `select_mouse_cursor`: a clock. */
export const MOUSE_CURSOR_BUSY = 3;
/** For `select_mouse_cursor`: the pointer for help, by default an arrow. */
export const MOUSE_CURSOR_QUESTION = 4;
/** For `select_mouse_cursor`: the pointer for text, by default an arrow. */
export const MOUSE_CURSOR_EDIT = 5;

const SIZE = 16;

/** The program's choices of picture, by cursor. */
const chosen: (BITMAP | null)[] = [];
let stock: { readonly arrow: BITMAP; readonly busy: BITMAP } | undefined;
let defaultSprite: BITMAP | null = null;
let selected = MOUSE_CURSOR_ALLEGRO;

/** Draws a shape at the current depth. Its black and white are looked up in the palette of the moment. */
function paint(shape: readonly string[]): BITMAP {
  const bmp = create_bitmap(SIZE, SIZE);
  const colors: Record<string, number> = { '.': makecol(255, 255, 255), '#': makecol(0, 0, 0) };
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++)
      writePixel(pixelAddress(bmp, x, y), bmp.depth, colors[shape[y][x]] ?? maskColor(bmp.depth));
  }
  return bmp;
}

export function createCursors(): void {
  stock = { arrow: paint(ARROW), busy: paint(BUSY) };
}

export function destroyCursors(): void {
  for (const bmp of [stock?.arrow, stock?.busy, defaultSprite]) destroy_bitmap(bmp ?? null);
  stock = undefined;
  defaultSprite = null;
  chosen.length = 0;
}

/** Makes the picture of MOUSE_CURSOR_ALLEGRO the given one, or else a newly painted arrow. */
export function chooseSprite(sprite: BITMAP | null): BITMAP {
  if (!sprite) {
    destroy_bitmap(defaultSprite);
    sprite = defaultSprite = paint(ARROW);
  }
  return (chosen[MOUSE_CURSOR_ALLEGRO] = sprite);
}

/** The depth at which the default arrow was last painted, or 0. */
export function defaultSpriteDepth(): number {
  return defaultSprite?.depth ?? 0;
}

/** The picture of the selected cursor, if it has one. */
export function selectedCursor(): BITMAP | undefined {
  if (selected === MOUSE_CURSOR_NONE) return undefined;
  return chosen[selected] ?? (selected === MOUSE_CURSOR_BUSY ? stock?.busy : stock?.arrow);
}

function checkCursor(cursor: number, call: string): number {
  if (cursor >= MOUSE_CURSOR_NONE && cursor <= MOUSE_CURSOR_EDIT) return cursor | 0;
  throw new Error(`${call}: ${cursor} is not a MOUSE_CURSOR_* constant`);
}

/** Chooses the pointer's picture from the `MOUSE_CURSOR_*` constants. It shows at the next `show_mouse`. */
export function select_mouse_cursor(cursor: number): void {
  selected = checkCursor(cursor, 'select_mouse_cursor');
}

/** Gives a `MOUSE_CURSOR_*` constant a picture of the program's own, or with `null` its default. */
export function set_mouse_cursor_bitmap(cursor: number, bmp: BITMAP | null): void {
  chosen[checkCursor(cursor, 'set_mouse_cursor_bitmap')] = bmp;
}
