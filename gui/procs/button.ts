import { hline, vline } from '../../runtime/draw/rectangles.ts';
import { D_CLOSE, D_EXIT, D_GOTFOCUS, D_O_K, D_SELECTED } from '../constants.ts';
import { track_control, whileHeld } from '../controls/track.ts';
import { redraw } from '../dialog/messages.ts';
import { dottedOutline, drawPanel, drawShadow, faceOf, inkOf } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { drawCentredLabel } from '../drawing/text.ts';
import { inset } from '../geometry.ts';
import { isMouseOver } from '../mouse.ts';
import { textOf } from '../pointers.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { skin } from '../theme/skin.ts';
import { acceptFocus, stockProc } from './stock.ts';

/** A button that is about to close its dialog hides its focus. */
export function showsFocus({ flags }: DIALOG): boolean {
  return (flags & D_GOTFOCUS) !== 0 && !(flags & D_SELECTED && flags & D_EXIT);
}

function draw(d: DIALOG): void {
  const push = d.flags & D_SELECTED ? 1 : 0;
  const ink = push ? d.bg : inkOf(d);
  const paper = push ? inkOf(d) : d.bg;
  const pushed = { x: d.x + push, y: d.y + push, w: d.w, h: d.h };
  drawPanel(faceOf(pushed), ink, paper);
  drawCentredLabel(textOf(d), pushed, ink);
  if (push) {
    vline(gui_get_screen(), d.x, d.y, d.y + d.h - 2, d.bg);
    hline(gui_get_screen(), d.x, d.y, d.x + d.w - 2, d.bg);
  } else drawShadow(d);
  if (showsFocus(d)) dottedOutline(inset(faceOf(pushed), 1), ink, paper);
}

function toggle(d: DIALOG): void {
  d.flags ^= D_SELECTED;
  redraw(d);
}

function trigger(d: DIALOG): number {
  if (d.flags & D_EXIT) return D_CLOSE;
  toggle(d);
  return D_O_K;
}

/** Allegro has no flag for being held: `D_SELECTED` shows at each moment what a release would leave. */
function previewWhileHeld(d: DIALOG): number {
  const wasOn = (d.flags & (D_SELECTED | D_EXIT)) === D_SELECTED;
  whileHeld(() => {
    if (Boolean(d.flags & D_SELECTED) === (isMouseOver(d) === wasOn)) toggle(d);
  });
  if (!(d.flags & D_SELECTED && d.flags & D_EXIT)) return D_O_K;
  d.flags &= ~D_SELECTED;
  return D_CLOSE;
}

function click(d: DIALOG): number {
  if (!skin) return previewWhileHeld(d);
  return track_control(d) ? trigger(d) : D_O_K;
}

/** A button with the label in `dp`. It closes the dialog if it has `D_EXIT`, and otherwise toggles `D_SELECTED`. */
export const d_button_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_button_proc', {
  draw,
  click,
  key: trigger,
  wantFocus: acceptFocus,
});
