import { circle, circlefill } from '../../runtime/draw/circles.ts';
import { D_EXIT, D_O_K, D_SELECTED, MSG_RADIO } from '../constants.ts';
import { broadcast_dialog_message, redraw } from '../dialog/messages.ts';
import { fill, inkOf, outline } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { half } from '../geometry.ts';
import { type DIALOG, type DIALOG_PROC, objectsOf } from '../structs.ts';
import { skin } from '../theme/skin.ts';
import { guiVariables } from '../variables.ts';
import { d_button_proc } from './button.ts';
import { drawOption } from './check.ts';
import { stockProc } from './stock.ts';

/** The value of `d2` that makes a radio button square. */
export const SQUARE = 1;

function draw(d: DIALOG): void {
  const mark = drawOption(d, false);
  const ink = inkOf(d);
  const radius = half(mark.h);
  const dot = half(radius);
  const x = d.x + radius;
  const y = d.y + half(d.h);
  if (d.d2 === SQUARE) outline(mark, ink);
  else circle(gui_get_screen(), x, y, radius, ink);
  if (!(d.flags & D_SELECTED)) return;
  if (d.d2 === SQUARE) fill({ x: x - dot, y: y - dot, w: 2 * dot, h: 2 * dot }, ink);
  else circlefill(gui_get_screen(), x, y, dot, ink);
}

/** A group whose chosen button is locked cannot move on to another. */
function isGroupLocked({ d1: group }: DIALOG): boolean {
  return objectsOf(guiVariables.active_dialog ?? []).some(
    (d) => d.locked && d.flags & D_SELECTED && d.proc === d_radio_proc && d.d1 === group,
  );
}

function choose(d: DIALOG, _: number, msg: number): number {
  if (d.flags & D_SELECTED || isGroupLocked(d)) return D_O_K;
  const answer = d_button_proc(msg, d, 0);
  if ((d.flags & (D_SELECTED | D_EXIT)) === D_SELECTED) {
    // The message reaches this button too, which must not take it as meant for itself.
    d.flags &= ~D_SELECTED;
    broadcast_dialog_message(MSG_RADIO, d.d1);
    d.flags |= D_SELECTED;
    if (skin) redraw(d);
  }
  return answer;
}

function radio(d: DIALOG, group: number): void {
  if (group !== d.d1 || d.locked || !(d.flags & D_SELECTED)) return;
  d.flags &= ~D_SELECTED;
  redraw(d);
}

/** A radio button with the label in `dp`. Choosing it clears the others of group `d1`. It is square if `d2` is 1. */
export const d_radio_proc: DIALOG_PROC = /* @__PURE__ */ stockProc(
  'd_radio_proc',
  { draw, click: choose, key: choose, radio },
  d_button_proc,
);
