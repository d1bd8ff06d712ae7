// What a dialog does with a key.

import { ord } from '../../runtime/core/types.ts';
import type { KeyPress } from '../../runtime/input/key-buffer.ts';
import { utolower } from '../../runtime/unicode/characters.ts';
import { D_CLOSE, D_USED_CHAR, MSG_CHAR, MSG_KEY, MSG_UCHAR, MSG_XCHAR } from '../constants.ts';
import { dismissTooltip } from '../controls/tooltip.ts';
import { type DIALOG, type DIALOG_PLAYER, objectsOf, takesInput } from '../structs.ts';
import { stayAwake } from './doze.ts';
import { moveFocus } from './focus.ts';
import { request, tell } from './messages.ts';

export const ESCAPE = 27;

function isShortcut(d: DIALOG, { char, scancode }: KeyPress): boolean {
  if (char === 0) return ord(d.key) === scancode << 8;
  return char <= 0xff && utolower(ord(d.key)) === utolower(char);
}

/** Offers a key to one taker after another. Says whether one had it, which ends the manager's turn. */
export function handleKey(player: DIALOG_PLAYER, key: KeyPress): boolean {
  const { dialog } = player;
  const { char, scancode } = key;
  const packed = (scancode << 8) | (char <= 0xff ? char : ord('^'));
  const offer = (index: number, msg: number, c: number, taken: number): boolean => {
    tell(player, index, msg, c);
    return (player.res & taken) !== 0;
  };
  const offerToFocus = (msg: number, c: number): boolean =>
    player.focus_obj >= 0 && offer(player.focus_obj, msg, c, D_USED_CHAR | D_CLOSE);
  const trigger = (index: number): boolean => {
    if (index >= 0) tell(player, index, MSG_KEY, packed);
    return index >= 0;
  };

  stayAwake();
  dismissTooltip();
  if (offerToFocus(MSG_CHAR, packed) || offerToFocus(MSG_UCHAR, char)) return true;
  if (trigger(objectsOf(dialog).findIndex((d) => takesInput(d) && isShortcut(d, key)))) return true;
  if (objectsOf(dialog).some((d, i) => takesInput(d) && offer(i, MSG_XCHAR, packed, D_USED_CHAR)))
    return true;
  if (['\r', '\n', ' '].map(ord).includes(char) && trigger(player.focus_obj)) return true;
  if (char === ESCAPE) {
    request(player, D_CLOSE);
    player.obj = -1;
    return true;
  }
  request(player, moveFocus(player, key));
  return false;
}
