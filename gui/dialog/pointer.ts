// What a dialog does with the mouse. This is the one place that moves the hover, the binding and, by
// mouse, the focus. Under a skin the rules are strict: the focus moves only on a press, and a press
// belongs to whatever it began on, even if that was nothing.

import { FALSE, TRUE } from '../../runtime/core/types.ts';
import {
  D_DONTWANTMOUSE,
  D_GOTMOUSE,
  D_O_K,
  MSG_CLICK,
  MSG_DCLICK,
  MSG_GOTMOUSE,
  MSG_IDLE,
  MSG_LOSTMOUSE,
  MSG_LPRESS,
  MSG_LRELEASE,
  MSG_MPRESS,
  MSG_MRELEASE,
  MSG_RPRESS,
  MSG_RRELEASE,
  MSG_WANTMOUSE,
  MSG_WHEEL,
} from '../constants.ts';
import { bindMouse } from '../controls/state.ts';
import { dismissTooltip, hideTooltip } from '../controls/tooltip.ts';
import { whileHeld } from '../controls/track.ts';
import { contains } from '../geometry.ts';
import { isMouseOver, mouseWheel, mouseX, mouseY } from '../mouse.ts';
import { type DIALOG, type DIALOG_PLAYER, takesInput } from '../structs.ts';
import { skin } from '../theme/skin.ts';
import { guiVariables } from '../variables.ts';
import { clickPhase, ruleOutDoubleClick, watchForDoubleClick } from './double-click.ts';
import { offerFocus } from './focus.ts';
import { object_message, request, sendToAll, tell } from './messages.ts';

/** How far the pointer may stray between the two clicks of a double click. */
const DOUBLE_CLICK_SLACK = 8;

/** The index of the topmost object that takes the pointer, or -1. */
export function findMouseObject(dialog: DIALOG[]): number {
  const x = mouseX();
  const y = mouseY();
  let found = -1;
  for (let i = 0; dialog[i]?.proc; i++) {
    const d = dialog[i];
    if (contains(d, x, y) && takesInput(d) && !(object_message(d, MSG_WANTMOUSE, 0) & D_DONTWANTMOUSE))
      found = i;
  }
  return found;
}

export function followPointer(player: DIALOG_PLAYER): void {
  if (skin && player.mouse_b) return;
  const { dialog } = player;
  const index = findMouseObject(dialog);
  if (index === player.mouse_obj) return;
  hideTooltip();
  bindMouse(null);
  if (player.mouse_obj >= 0) {
    dialog[player.mouse_obj].flags &= ~D_GOTMOUSE;
    tell(player, player.mouse_obj, MSG_LOSTMOUSE);
  }
  if (index >= 0) {
    dialog[index].flags |= D_GOTMOUSE;
    tell(player, index, MSG_GOTMOUSE);
  }
  player.mouse_obj = index;
  if (skin) player.click_wait = FALSE;
  else if (guiVariables.gui_mouse_focus) request(player, offerFocus(player, index, true));
}

export function idleRound(player: DIALOG_PLAYER): void {
  request(player, sendToAll(player.dialog, MSG_IDLE, 0));
}

/** Focuses the object under the pointer and has `act` deal with it. With none there, the dialog idles. */
function actOnMouseObject(player: DIALOG_PLAYER, act: (index: number) => void, focuses = true): void {
  dismissTooltip();
  if (focuses) request(player, offerFocus(player, player.mouse_obj));
  if (player.mouse_obj >= 0) act(player.mouse_obj);
  else idleRound(player);
}

export function reportButtons(player: DIALOG_PLAYER, buttons: number): void {
  if (!buttons) bindMouse(null);
  if (buttons === player.mouse_b) return;
  if (skin) followPointer(player);
  actOnMouseObject(player, (index) => {
    if (buttons) bindMouse(player.dialog[index]);
    const changed = buttons ^ player.mouse_b;
    if (changed & 1) tell(player, index, buttons & 1 ? MSG_LPRESS : MSG_LRELEASE, buttons);
    if (changed & 4) tell(player, index, buttons & 4 ? MSG_MPRESS : MSG_MRELEASE, buttons);
    if (changed & 2) tell(player, index, buttons & 2 ? MSG_RPRESS : MSG_RRELEASE, buttons);
    player.mouse_b = buttons;
  });
  // In Allegro a press on nothing stays unreported, and so goes to the first object that it slides onto.
  if (skin) player.mouse_b = buttons;
}

export function reportClick(player: DIALOG_PLAYER, buttons: number): void {
  actOnMouseObject(player, (index) => {
    const d = player.dialog[index];
    watchForDoubleClick();
    player.mouse_ox = mouseX();
    player.mouse_oy = mouseY();
    bindMouse(d);
    if (d.locked) whileHeld();
    else if (!skin || isMouseOver(d)) tell(player, index, MSG_CLICK, buttons);
    if (player.res === D_O_K) player.click_wait = TRUE;
  });
}

export function reportWheel(player: DIALOG_PLAYER): void {
  const position = mouseWheel();
  if (position === player.mouse_oz) return;
  actOnMouseObject(player, (index) => tell(player, index, MSG_WHEEL, position - player.mouse_oz), !skin);
  player.mouse_oz = position;
}

/** After a click: says whether it is known yet if a second one followed, and reports it if one did. */
export function settleClick(player: DIALOG_PLAYER): boolean {
  const x = mouseX();
  const y = mouseY();
  const strayed = Math.max(Math.abs(x - player.mouse_ox), Math.abs(y - player.mouse_oy));
  if (strayed > DOUBLE_CLICK_SLACK) ruleOutDoubleClick();
  if (clickPhase === 'pressed' || clickPhase === 'released') return false;
  player.click_wait = FALSE;
  const d = player.dialog[player.mouse_obj];
  // Allegro lets the second click fall a pixel past the right and bottom edges.
  if (clickPhase === 'double' && contains({ x: d.x, y: d.y, w: d.w + 1, h: d.h + 1 }, x, y)) {
    tell(player, player.mouse_obj, MSG_DCLICK);
  }
  return true;
}
