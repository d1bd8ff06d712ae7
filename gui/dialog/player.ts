// The dialog manager, a turn at a time.

import { FALSE, TRUE } from '../../runtime/core/types.ts';
import { install_timer } from '../../runtime/time/timers.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import {
  D_CLOSE,
  D_GOTFOCUS,
  D_GOTMOUSE,
  D_REDRAW,
  D_REDRAW_ALL,
  D_USED_CHAR,
  D_WANTFOCUS,
  MSG_DRAW,
  MSG_END,
  MSG_IDLE,
  MSG_LOSTMOUSE,
  MSG_START,
  MSG_WANTFOCUS,
} from '../constants.ts';
import { bindMouse } from '../controls/state.ts';
import { dismissTooltip, hideTooltip, updateTooltip } from '../controls/tooltip.ts';
import { requireSurface, resetClip } from '../drawing/surface.ts';
import { checkDialog } from '../misuse.ts';
import { mouseButtons, mouseWheel } from '../mouse.ts';
import { type DIALOG, type DIALOG_PLAYER, objectsOf } from '../structs.ts';
import { skin } from '../theme/skin.ts';
import { ruleOutDoubleClick } from './double-click.ts';
import { offerFocus } from './focus.ts';
import { takeKey } from './key-source.ts';
import { handleKey } from './keyboard.ts';
import { object_message, request, sendToAll, takeDirty, tell } from './messages.ts';
import {
  findMouseObject,
  followPointer,
  idleRound,
  reportButtons,
  reportClick,
  reportWheel,
  settleClick,
} from './pointer.ts';
import { menuBar, players, register, takeMenuBar, unregister } from './session.ts';

function greet(player: DIALOG_PLAYER, focus: number): void {
  const { dialog } = player;
  request(player, sendToAll(dialog, MSG_START, 0, player));
  player.mouse_obj = skin && player.mouse_b ? -1 : findMouseObject(dialog);
  if (player.mouse_obj >= 0) dialog[player.mouse_obj].flags |= D_GOTMOUSE;
  for (const d of objectsOf(dialog)) d.flags &= ~D_GOTFOCUS;
  const first = focus >= 0 || skin ? focus : player.mouse_obj;
  if (first >= 0 && object_message(dialog[first], MSG_WANTFOCUS, 0) & D_WANTFOCUS) {
    dialog[first].flags |= D_GOTFOCUS;
    player.focus_obj = first;
  }
}

/** Lets go of everything that a dialog holds, without a word to its objects. */
export function releaseDialog(player: DIALOG_PLAYER): void {
  if (menuBar && objectsOf(player.dialog).includes(menuBar.d)) takeMenuBar()?.abandon();
  updateTooltip(undefined);
  bindMouse(null);
  const hovered: DIALOG | undefined = player.dialog[player.mouse_obj];
  if (hovered) hovered.flags &= ~D_GOTMOUSE;
  unregister(player);
  if (players.length === 0) ruleOutDoubleClick();
}

/** `init_dialog`, in a player that the caller provides. */
function startDialog(player: DIALOG_PLAYER, dialog: DIALOG[], focus: number): DIALOG_PLAYER {
  requireSurface('init_dialog');
  checkDialog(dialog, 'init_dialog', focus | 0);
  if (menuBar) object_message(menuBar.d, MSG_LOSTMOUSE, 0);
  updateTooltip(undefined);
  bindMouse(null);
  Object.assign(player, {
    dialog,
    obj: -1,
    res: D_REDRAW,
    mouse_obj: -1,
    focus_obj: -1,
    joy_on: TRUE,
    click_wait: FALSE,
    mouse_ox: 0,
    mouse_oy: 0,
    mouse_oz: mouseWheel(),
    mouse_b: mouseButtons(),
  } satisfies DIALOG_PLAYER);
  register(player);
  try {
    // Allegro's manager has a timer of its own, so a program may find timers running without having asked.
    install_timer();
    resetClip(videoVariables.SCREEN_W, videoVariables.SCREEN_H);
    greet(player, focus | 0);
    return player;
  } catch (error) {
    releaseDialog(player);
    throw error;
  }
}

/** Opens a dialog for `update_dialog` to run, with the focus on object `focus_obj`, or on none for -1. */
export function init_dialog(dialog: DIALOG[], focus_obj: number): DIALOG_PLAYER {
  return startDialog({} as DIALOG_PLAYER, dialog, focus_obj);
}

/** Whether objects have asked for something, which the caller must then do. */
function takeRequest(player: DIALOG_PLAYER, answer: number): boolean {
  const isRequested = (player.res & answer) !== 0;
  player.res &= ~answer;
  return isRequested;
}

function redrawAsRequested(player: DIALOG_PLAYER): void {
  const { dialog } = player;
  if (takeRequest(player, D_REDRAW_ALL)) {
    for (const below of players.slice(0, -1)) sendToAll(below.dialog, MSG_DRAW, 0);
    request(player, D_REDRAW);
  }
  if (takeRequest(player, D_REDRAW)) request(player, sendToAll(dialog, MSG_DRAW, 0, player));
  for (let i = 0; dialog[i]?.proc; i++) if (takeDirty(dialog[i])) tell(player, i, MSG_DRAW);
}

function handleInput(player: DIALOG_PLAYER, buttons: number): void {
  takeRequest(player, D_USED_CHAR);
  if (takeRequest(player, D_WANTFOCUS)) request(player, offerFocus(player, player.obj));
  followPointer(player);
  if (buttons) reportClick(player, buttons);
  reportWheel(player);
  const key = takeKey(player);
  if (key && handleKey(player, key)) return;
  redrawAsRequested(player);
  if (player === players.at(-1)) updateTooltip(menuBar ? undefined : player.dialog[player.mouse_obj]);
  if (buttons) dismissTooltip();
  request(player, sendToAll(player.dialog, MSG_IDLE, 0, player));
}

function checkPlayer(player: DIALOG_PLAYER, call: string): void {
  if (!players.includes(player)) throw new Error(`${call}: the player is not open; get one from init_dialog`);
}

/** Runs an open dialog for one turn. It is false once the dialog wants to close, as `player.obj` asked. */
export function update_dialog(player: DIALOG_PLAYER): number {
  checkPlayer(player, 'update_dialog');
  if (menuBar) {
    const { d } = menuBar;
    if (menuBar.update()) return TRUE;
    const index = objectsOf(player.dialog).indexOf(d);
    if (index >= 0) tell(player, index, MSG_LOSTMOUSE);
  } else {
    if (player.res & D_CLOSE) return FALSE;
    const buttons = mouseButtons();
    reportButtons(player, buttons);
    if (!player.click_wait) handleInput(player, buttons);
    else if (!settleClick(player)) {
      idleRound(player);
      redrawAsRequested(player);
      return TRUE;
    }
  }
  return Number(!takeRequest(player, D_CLOSE));
}

/** Closes a dialog that `init_dialog` opened. Gives the index of the object that ended it, or -1. */
export function shutdown_dialog(player: DIALOG_PLAYER): number {
  checkPlayer(player, 'shutdown_dialog');
  try {
    hideTooltip();
    sendToAll(player.dialog, MSG_END, 0, player);
  } finally {
    releaseDialog(player);
  }
  return player.obj;
}
