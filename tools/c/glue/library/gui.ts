// The ends of the players' lives.

import * as core from '../../../../gui/index.ts';
import { dialogPlayer, menuPlayer } from '../types/gui.ts';

export function shutdown_dialog(player: core.DIALOG_PLAYER): number {
  const closer = core.shutdown_dialog(player);
  dialogPlayer.free(player);
  return closer;
}

export function shutdown_menu(player: core.MENU_PLAYER): number {
  const choice = core.shutdown_menu(player);
  menuPlayer.free(player);
  return choice;
}
