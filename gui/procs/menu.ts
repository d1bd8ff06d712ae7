import { FALSE } from '../../runtime/core/types.ts';
import { simulate_keypress } from '../../runtime/input/read-key.ts';
import { D_GOTMOUSE, D_O_K, D_USED_CHAR, MSG_GOTMOUSE, MSG_LOSTMOUSE } from '../constants.ts';
import { object_message } from '../dialog/messages.ts';
import { findMouseObject } from '../dialog/pointer.ts';
import { takeMenuBar, useMenuBar } from '../dialog/session.ts';
import { drawPanelOfItems } from '../menu/drawing.ts';
import { altShortcut } from '../menu/keys.ts';
import { type Panel, layOutBar } from '../menu/layout.ts';
import { MenuLevel } from '../menu/level.ts';
import { update_menu } from '../menu/player.ts';
import { mouseButtons } from '../mouse.ts';
import { pointee } from '../pointers.ts';
import { type DIALOG, type DIALOG_PROC, objectsOf } from '../structs.ts';
import { guiVariables } from '../variables.ts';
import { stockProc } from './stock.ts';

export function barOf(d: DIALOG): Panel {
  return layOutBar(pointee(d, 'dp', 'menu'), d);
}

/** Has the bar take over from its dialog, and the pointer from whichever object has it. */
function open(d: DIALOG): void {
  if (d.locked) return;
  const hovered = objectsOf(guiVariables.active_dialog ?? []).find(({ flags }) => flags & D_GOTMOUSE);
  if (hovered) {
    hovered.flags &= ~D_GOTMOUSE;
    object_message(hovered, MSG_LOSTMOUSE, 0);
  }
  // A press that comes with the pointer opens the bar twice.
  takeMenuBar()?.backdrop.discard();
  const level = new MenuLevel(barOf(d));
  let isRunning = true;
  useMenuBar({
    d,
    backdrop: level.backdrop,
    // A bar that has finished stays until the buttons are up, so that no object gets that press.
    update: () => (isRunning &&= update_menu(level) !== FALSE) || mouseButtons() !== 0,
    close: () => level.close(),
    abandon: () => level.abandon(),
  });
}

function close(d: DIALOG): number {
  const bar = takeMenuBar();
  if (!bar) return D_O_K;
  const answer = bar.close();
  const dialog = guiVariables.active_dialog ?? [];
  const hovered: DIALOG | undefined = dialog[findMouseObject(dialog)];
  if (hovered && hovered !== d) {
    hovered.flags |= D_GOTMOUSE;
    object_message(hovered, MSG_GOTMOUSE, 0);
  }
  return answer;
}

function unusedChar(d: DIALOG, key: number): number {
  const shortcut = altShortcut(key, barOf(d).items);
  if (!shortcut) return D_O_K;
  simulate_keypress(shortcut);
  open(d);
  return D_USED_CHAR;
}

/**
 * A menu bar of the items in `dp`, in the `gui_*_color` colours. It grows to fit them, opens by mouse or
 * Alt+key, and passes on the answers of their callbacks.
 */
export const d_menu_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_menu_proc', {
  start(d) {
    ({ w: d.w, h: d.h } = barOf(d));
  },
  draw: (d) => drawPanelOfItems(barOf(d)),
  gotMouse: open,
  click: open,
  unusedChar,
  lostMouse: close,
  end: close,
});
