import type { BITMAP } from '../../runtime/bitmap/bitmap.ts';
import { stretch_blit } from '../../runtime/blit/stretch.ts';
import { putpixel } from '../../runtime/draw/points.ts';
import { D_DISABLED, D_HIDDEN, D_SELECTED } from '../constants.ts';
import { fill } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { inset } from '../geometry.ts';
import { pointee } from '../pointers.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { d_button_proc, showsFocus } from './button.ts';
import { stockProc } from './stock.ts';

const DEFAULT_DEPTH = 2;
const DEFAULT_INDENT = 2;

/** An icon's picture: `dp3` while it is disabled and `dp2` while it is pressed, if it has them, or `dp`. */
export function pictureOf(d: DIALOG, isPressed: boolean): BITMAP {
  const field = d.flags & D_DISABLED && d.dp3 ? 'dp3' : isPressed && d.dp2 ? 'dp2' : 'dp';
  return pointee(d, field, 'bitmap');
}

/** Unlike other focus rings, this one lets the picture show between its dots. */
function drawFocus(d: DIALOG, depth: number): void {
  const indent = d.d2 || DEFAULT_INDENT;
  const { x, y, w, h } = inset(d, indent);
  const dot = (across: number, down: number): void =>
    putpixel(gui_get_screen(), x + depth + across, y + depth + down, d.fg);
  for (let i = 0; i < w - 1; i += 2) {
    dot(i, 0);
    dot(i, h - 1);
  }
  for (let i = 0; i < h - 1; i += 2) {
    dot(0, i);
    dot(w - 1, i);
  }
}

function draw(d: DIALOG): void {
  if (d.flags & D_HIDDEN) return;
  const surface = gui_get_screen();
  const isPressed = (d.flags & D_SELECTED) !== 0;
  const picture = pictureOf(d, isPressed);
  const depth = !isPressed || d.dp2 ? 0 : d.d1 > 0 ? d.d1 : DEFAULT_DEPTH;
  stretch_blit(
    picture,
    surface,
    0,
    0,
    picture.w - depth,
    picture.h - depth,
    d.x + depth,
    d.y + depth,
    d.w - depth,
    d.h - depth,
  );
  if (showsFocus(d)) drawFocus(d, depth);
  if (depth === 0) return;
  fill({ x: d.x, y: d.y, w: d.w, h: depth }, d.bg);
  fill({ x: d.x, y: d.y, w: depth, h: d.h }, d.bg);
}

/**
 * A button that shows the bitmap in `dp`, stretched to fit. Selected, it shows `dp2` or else sinks by `d1`
 * pixels; disabled, it shows `dp3` if there is one. Its focus ring is `d2` pixels inside its edge.
 */
export const d_icon_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_icon_proc', { draw }, d_button_proc);
