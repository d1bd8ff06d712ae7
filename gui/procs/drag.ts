import { stretch_sprite } from '../../runtime/blit/stretch.ts';
import { D_CLOSE, D_EXIT, D_GOTFOCUS, D_HIDDEN, D_O_K } from '../constants.ts';
import { CS_BOUND, bindMouse, control_state } from '../controls/state.ts';
import { whileHeld } from '../controls/track.ts';
import { redraw } from '../dialog/messages.ts';
import { dottedOutline, inkOf } from '../drawing/frames.ts';
import { Overlay } from '../drawing/overlay.ts';
import { gui_get_screen, underPointer } from '../drawing/surface.ts';
import { mouseX, mouseY } from '../mouse.ts';
import { type DIALOG, type DIALOG_PROC, objectsOf } from '../structs.ts';
import { guiVariables } from '../variables.ts';
import { pictureOf } from './icon.ts';
import { acceptFocus, stockProc } from './stock.ts';

/** Each icon that is on the screen, and how it was drawn. */
const shown = /* @__PURE__ */ new WeakMap<DIALOG, { overlay: Overlay; paint: () => void }>();

function show(d: DIALOG, paint: () => void): void {
  shown.set(d, { overlay: underPointer(d, () => new Overlay(d, paint)), paint });
}

/** Draws the icon over whatever is there, and then `decorate`s it. What it covered before comes back. */
export function drawDraggable(d: DIALOG, decorate: () => void): void {
  const picture = pictureOf(d, (control_state(d) & CS_BOUND) !== 0);
  // Icons later in the dialog lie on top, and must not keep this one as part of their background.
  const siblings = objectsOf(guiVariables.active_dialog ?? []);
  const later = siblings.includes(d) ? siblings.slice(siblings.indexOf(d) + 1) : [];
  const above = later.filter((other) => shown.has(other) && !(other.flags & D_HIDDEN));
  for (const icon of [d, ...above].reverse()) shown.get(icon)?.overlay.remove();
  show(d, () => {
    if (picture.depth) stretch_sprite(gui_get_screen(), picture, d.x, d.y, d.w, d.h);
    decorate();
  });
  for (const icon of above) show(icon, shown.get(icon)!.paint);
}

function draw(d: DIALOG): void {
  drawDraggable(d, () => {
    if (d.flags & D_GOTFOCUS) dottedOutline(d, inkOf(d), d.bg);
  });
}

function drop(d: DIALOG): number {
  return d.flags & D_EXIT ? D_CLOSE : D_O_K;
}

function click(d: DIALOG): number {
  const gripX = mouseX() - d.x;
  const gripY = mouseY() - d.y;
  const follow = (): void => {
    const x = mouseX() - gripX;
    const y = mouseY() - gripY;
    if (x === d.x && y === d.y) return;
    d.x = x;
    d.y = y;
    redraw(d);
  };
  bindMouse(d, true);
  redraw(d);
  whileHeld(follow);
  follow();
  redraw(d);
  return drop(d);
}

/**
 * An icon that can be dragged, which changes its `x` and `y`. It shows the sprite in `dp`, or `dp2` while
 * held and `dp3` while disabled if it has them. With `D_EXIT`, dropping it closes the dialog.
 */
export const d_drag_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_drag_proc', {
  draw,
  click,
  key: drop,
  wantFocus: acceptFocus,
});
