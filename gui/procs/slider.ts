import { draw_sprite } from '../../runtime/blit/sprite.ts';
import { CLAMP } from '../../runtime/core/macros.ts';
import { putpixel } from '../../runtime/draw/points.ts';
import {
  KEY_DOWN,
  KEY_END,
  KEY_HOME,
  KEY_LEFT,
  KEY_PGDN,
  KEY_PGUP,
  KEY_RIGHT,
  KEY_UP,
} from '../../runtime/input/keys.ts';
import { D_GOTFOCUS, D_O_K, D_USED_CHAR, D_WANTFOCUS } from '../constants.ts';
import { grooveOf, handleOf, positionOf, slideOf, valueUnderMouse } from '../controls/slide.ts';
import { whileHeld } from '../controls/track.ts';
import { redraw } from '../dialog/messages.ts';
import { dottedOutline, fill, inkOf } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { type Area, divide } from '../geometry.ts';
import { optionalPointee } from '../pointers.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { acceptFocus, stockProc } from './stock.ts';

/** A rounded block with a glint along its top and left. */
function drawHandle({ x, y, w, h }: Area, ink: number, paper: number): void {
  for (const i of [0, 1, 2]) fill({ x: x + i, y: y + 2 - i, w: w - 2 * i, h: h - 4 + 2 * i }, ink);
  fill({ x: x + 1, y: y + 2, w: 1, h: h - 4 }, paper);
  fill({ x: x + 2, y: y + 1, w: w - 4, h: 1 }, paper);
  putpixel(gui_get_screen(), x + 2, y + 2, paper);
}

function draw(d: DIALOG): void {
  const slide = slideOf(d);
  const handle = handleOf(d, slide);
  fill(d, d.bg);
  fill(grooveOf(d, slide), inkOf(d));
  if (slide.picture) draw_sprite(gui_get_screen(), slide.picture, handle.x, handle.y);
  else drawHandle(handle, inkOf(d), d.bg);
  if (d.flags & D_GOTFOCUS) dottedOutline(d, inkOf(d), d.bg);
}

/** Gives the slider a value, and gives the callback's answer if that is a change. */
function slideTo(d: DIALOG, value: number): number {
  if (value === d.d2) return D_O_K;
  d.d2 = value;
  const answer = optionalPointee(d, 'dp2', 'sliderCallback')?.(d.dp3, value) ?? D_O_K;
  redraw(d);
  return answer | 0;
}

function stepFor({ d1: range, d2: value }: DIALOG, scancode: number, isVertical: boolean): number {
  const keys = isVertical
    ? [KEY_DOWN, KEY_UP, KEY_PGDN, KEY_PGUP, KEY_END, KEY_HOME]
    : [KEY_LEFT, KEY_RIGHT, KEY_PGUP, KEY_PGDN, KEY_HOME, KEY_END];
  const page = divide(range, 16);
  return [-1, 1, -page, page, -value, range - value][keys.indexOf(scancode)] ?? 0;
}

function char(d: DIALOG, key: number): number {
  const slide = slideOf(d);
  const step = stepFor(d, key >> 8, slide.isVertical);
  if (step === 0) return D_O_K;
  // A key goes on stepping until the handle is seen to move.
  const start = positionOf(d.d2, slide);
  let value = d.d2 + step;
  while (value > 0 && value < d.d1 && positionOf(value, slide) === start) value += step;
  return slideTo(d, Math.min(Math.max(value, 0), d.d1)) | D_USED_CHAR;
}

function click(d: DIALOG): number {
  const slide = slideOf(d);
  let answers = D_O_K;
  whileHeld(() => {
    answers |= slideTo(d, valueUnderMouse(d, slide));
  });
  return answers;
}

/**
 * A slider whose value `d2` runs from 0 to `d1`, upright unless it is wider than it is tall. `dp` may be a
 * bitmap for the handle, and `dp2` a function `(dp3, d2)` that hears of each change.
 */
export const d_slider_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_slider_proc', {
  draw,
  click,
  char,
  wheel: (d, notches) => slideTo(d, CLAMP(0, d.d2 + notches, d.d1)),
  key: (d) => (d.flags & D_GOTFOCUS ? D_O_K : D_WANTFOCUS),
  wantFocus: acceptFocus,
  lostFocus: acceptFocus,
});
