// Dialogs that block until they are closed.

import { is_same_bitmap } from '../../runtime/bitmap/kinds.ts';
import { pointerSurface, show_mouse } from '../../runtime/input/pointer.ts';
import { rest } from '../../runtime/time/rest.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import { saveBackdrop } from '../drawing/backdrop.ts';
import { gui_get_screen, requireSurface } from '../drawing/surface.ts';
import { checkDialog } from '../misuse.ts';
import type { DIALOG, DIALOG_PLAYER } from '../structs.ts';
import { makeDozer } from './doze.ts';
import { init_dialog, releaseDialog, shutdown_dialog, update_dialog } from './player.ts';
import { menuBar } from './session.ts';

/** Shows the pointer on the GUI's bitmap. Disposing of the result puts it back where it was. */
function borrowPointer(): Disposable {
  const { screen } = videoVariables;
  const before = pointerSurface;
  if (!is_same_bitmap(before, gui_get_screen())) show_mouse(gui_get_screen());
  return {
    [Symbol.dispose](): void {
      if (videoVariables.screen === screen) show_mouse(before?.depth ? before : null);
    },
  };
}

function runUntilClosed(dialog: DIALOG[], focus: number): DIALOG_PLAYER {
  using _ = borrowPointer();
  const player = init_dialog(dialog, focus);
  const doze = makeDozer();
  try {
    while (update_dialog(player)) {
      if (menuBar) rest(1);
      doze(menuBar ? [] : dialog);
    }
    return player;
  } catch (error) {
    releaseDialog(player);
    throw error;
  }
}

/**
 * Runs a dialog until it is closed, with the focus first on object `focus_obj`, or on none for -1. Gives
 * the index of the object that closed it, or -1 for Escape.
 */
export function do_dialog(dialog: DIALOG[], focus_obj: number): number {
  requireSurface('do_dialog');
  checkDialog(dialog, 'do_dialog', focus_obj | 0);
  return shutdown_dialog(runUntilClosed(dialog, focus_obj));
}

/** Like `do_dialog`, but it puts back what was under the first object, which should enclose the rest. */
export function popup_dialog(dialog: DIALOG[], focus_obj: number): number {
  requireSurface('popup_dialog');
  checkDialog(dialog, 'popup_dialog', focus_obj | 0);
  using _ = dialog[0] && saveBackdrop(dialog[0]);
  return do_dialog(dialog, focus_obj);
}
