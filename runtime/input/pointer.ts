// The pointer, which is drawn into a bitmap's own pixels and follows the mouse on a timer.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { create_bitmap_ex, destroy_bitmap } from '../bitmap/create.ts';
import { untimedBlit } from '../blit/blit.ts';
import { draw_sprite } from '../blit/sprite.ts';
import { FALSE, TRUE } from '../core/types.ts';
import { remove_int, startTimer } from '../time/timers.ts';
import { MSEC_TO_TIMER } from '../time/units.ts';
import { videoVariables } from '../video/variables.ts';
import { chooseSprite, defaultSpriteDepth, selectedCursor } from './cursors.ts';
import { drawnAt, mouse } from './mouse-state.ts';
import { inputVariables } from './variables.ts';

const FOLLOW_MS = 10;

/** The bitmap that the pointer is shown on. */
export let pointerSurface: BITMAP | null = null;

/** The pixels that the pointer covers, if it is drawn. */
let beneath: BITMAP | null = null;
let isDrawn = false;

/** The pointer ignores the clip rectangle. */
function unclipped(surface: BITMAP, draw: () => void): void {
  const { clip, cl, ct, cr, cb } = surface;
  surface.setClip(TRUE, 0, 0, surface.w, surface.h);
  try {
    draw();
  } finally {
    surface.setClip(clip, cl, ct, cr, cb);
  }
}

/** The rectangle that the pointer takes. As in Allegro, a new focus moves it before it is redrawn. */
export function pointerBox(): { x: number; y: number; w: number; h: number } {
  const { mouse_sprite, mouse_x_focus, mouse_y_focus } = inputVariables;
  const { w, h } = mouse_sprite ?? { w: 0, h: 0 };
  return { x: drawnAt.x - mouse_x_focus, y: drawnAt.y - mouse_y_focus, w, h };
}

function erase(surface: BITMAP): void {
  const { x, y, w, h } = pointerBox();
  if (isDrawn && surface.depth) unclipped(surface, () => untimedBlit(beneath!, surface, 0, 0, x, y, w, h));
  isDrawn = false;
  drawnAt.x = mouse.x;
  drawnAt.y = mouse.y;
}

function draw(surface: BITMAP): void {
  drawnAt.x = mouse.x;
  drawnAt.y = mouse.y;
  const cursor = selectedCursor();
  if (!cursor?.depth || !surface.depth) return;
  const { x, y, w, h } = pointerBox();
  if (beneath?.depth !== surface.depth || beneath.w < w || beneath.h < h) {
    destroy_bitmap(beneath);
    beneath = create_bitmap_ex(surface.depth, w, h);
  }
  unclipped(surface, () => {
    untimedBlit(surface, beneath!, x, y, 0, 0, w, h);
    isDrawn = true;
    draw_sprite(surface, cursor, x, y);
  });
}

function isInPlace(): boolean {
  return inputVariables.freeze_mouse_flag !== FALSE || (drawnAt.x === mouse.x && drawnAt.y === mouse.y);
}

function follow(): void {
  if (!pointerSurface || isInPlace()) return;
  erase(pointerSurface);
  draw(pointerSurface);
}

/** Shows the pointer on a bitmap, usually `screen`, or hides it with `null`. Hide it to draw beneath it. */
export function show_mouse(bmp: BITMAP | null): void {
  if (!mouse.isInstalled) return;
  if (bmp) checkBitmap(bmp, 'show_mouse');
  remove_int(follow);
  if (pointerSurface) erase(pointerSurface);
  pointerSurface = bmp;
  if (!bmp || !selectedCursor()) return;
  draw(bmp);
  startTimer(follow, undefined, MSEC_TO_TIMER(FOLLOW_MS), isInPlace);
}

export function withPointerHidden(change: () => void): void {
  const surface = pointerSurface;
  if (surface) show_mouse(null);
  change();
  if (surface?.depth) show_mouse(surface);
}

/** Gives the pointer a picture, or with `null` the arrow in the current palette, and resets its focus. */
export function set_mouse_sprite(sprite: BITMAP | null): void {
  if (!mouse.isInstalled) return;
  if (sprite) checkBitmap(sprite, 'set_mouse_sprite');
  withPointerHidden(() => {
    inputVariables.mouse_sprite = chooseSprite(sprite);
    set_mouse_sprite_focus(1, 1);
  });
}

/** Sets which pixel of the pointer's picture does the pointing. */
export function set_mouse_sprite_focus(x: number, y: number): void {
  if (!mouse.isInstalled) return;
  inputVariables.mouse_x_focus = x;
  inputVariables.mouse_y_focus = y;
}

/** A new graphics mode keeps the pointer's picture, unless its depth is new too. */
export function fitPointerToScreen(): void {
  if (defaultSpriteDepth() !== videoVariables.screen.depth) set_mouse_sprite(null);
}

/** Gives -1, since the system's own pointer is never shown. As in Allegro, the drawn one stops following. */
export function show_os_cursor(_cursor: number): number {
  remove_int(follow);
  return -1;
}

/** Accepted for old programs' sake: the pointer is always drawn in software. */
export function enable_hardware_cursor(): void {}

/** Accepted for old programs' sake: the pointer is always drawn in software. */
export function disable_hardware_cursor(): void {}
