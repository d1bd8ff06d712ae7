// Choosing the items of a list, by mouse and by key.

import { CLAMP } from '../../runtime/core/macros.ts';
import { FALSE, TRUE } from '../../runtime/core/types.ts';
import {
  KB_CTRL_FLAG,
  KB_SHIFT_FLAG,
  KEY_DOWN,
  KEY_END,
  KEY_HOME,
  KEY_PGDN,
  KEY_PGUP,
  KEY_UP,
} from '../../runtime/input/keys.ts';
import { inputVariables } from '../../runtime/input/variables.ts';
import { rest_callback } from '../../runtime/time/rest.ts';
import { D_DIRTY, D_INTERNAL, D_O_K, D_USED_CHAR, MSG_IDLE } from '../constants.ts';
import type { Extent } from '../controls/scrollbar.ts';
import { whileHeld } from '../controls/track.ts';
import { broadcast_dialog_message, redraw } from '../dialog/messages.ts';
import { lineHeight } from '../drawing/text.ts';
import { divide } from '../geometry.ts';
import { mouseY } from '../mouse.ts';
import type { DIALOG } from '../structs.ts';
import { extentOf, goToItem, selectionOf } from './items.ts';

function modifiers(): { shift: boolean; ctrl: boolean } {
  const held = inputVariables.key_shifts;
  return { shift: (held & KB_SHIFT_FLAG) !== 0, ctrl: (held & KB_CTRL_FLAG) !== 0 };
}

function selectBetween(selection: Uint8Array, a: number, b: number, value: number): void {
  selection.fill(value, Math.max(Math.min(a, b), 0), Math.max(a, b) + 1);
}

/** The item under the pointer. Above or below the list, it is the next one out of view. */
function pointedItem(d: DIALOG, { size, rows }: Extent): number {
  const y = mouseY() - d.y;
  const row = Math.min(Math.max(divide(y - 2, lineHeight()), 0), rows - 1);
  const index = Math.min(d.d2 + row, size - 1);
  if (y <= 0) return Math.max(index - 1, 0);
  return y >= d.h - 1 ? Math.min(index + 1, size - 1) : index;
}

/** Makes the item under the pointer current. `D_INTERNAL` says that the pointer is being dragged there. */
export function pickWithMouse(d: DIALOG): void {
  const extent = extentOf(d);
  if (extent.size === 0) return;
  const selection = selectionOf(d, extent.size);
  const index = pointedItem(d, extent);
  const isDragged = (d.flags & D_INTERNAL) !== 0;
  const isNew = index !== d.d1;
  if (!isNew && (isDragged || !selection)) return;
  if (selection) {
    const { shift, ctrl } = modifiers();
    if (isNew && (shift || (ctrl && isDragged))) selectBetween(selection, d.d1, index, TRUE);
    else selection[index] = ctrl ? Number(!selection[index]) : TRUE;
  }
  d.flags |= D_DIRTY;
  if (!isNew) return;
  const offset = d.d2;
  goToItem(d, index, extent);
  // The pause sets the speed of scrolling, which is slower in a short list.
  const pause = CLAMP(10, 16 * lineHeight() - d.h - 1, 100);
  if (d.d2 !== offset) rest_callback(pause, () => broadcast_dialog_message(MSG_IDLE, 0));
}

/** Follows the pointer over the items for as long as the button is held. */
export function dragOverItems(d: DIALOG, size: number): void {
  const selection = selectionOf(d, size);
  if (!modifiers().ctrl && selection?.some(Boolean)) {
    selection.fill(FALSE);
    redraw(d);
  }
  pickWithMouse(d);
  whileHeld(undefined, () => {
    d.flags |= D_INTERNAL;
    try {
      pickWithMouse(d);
    } finally {
      d.flags &= ~D_INTERNAL;
    }
  });
}

/** The item that a key leads to, which may be past either end. A page key first goes to the edge of the view. */
function keyedItem(
  { d1: current, d2: top }: DIALOG,
  scancode: number,
  { size, rows }: Extent,
): number | undefined {
  const bottom = Math.min(top + rows, size) - 1;
  const page = bottom - top || 1;
  switch (scancode) {
    case KEY_UP:
      return current - 1;
    case KEY_DOWN:
      return current + 1;
    case KEY_HOME:
      return 0;
    case KEY_END:
      return size - 1;
    case KEY_PGUP:
      return current > top ? top : current - page;
    case KEY_PGDN:
      return current < bottom ? bottom : current + page;
    default:
      return undefined;
  }
}

export function pickWithKey(d: DIALOG, key: number): number {
  const extent = extentOf(d);
  const index = keyedItem(d, key >> 8, extent);
  if (extent.size === 0 || index === undefined) return D_O_K;
  const selection = selectionOf(d, extent.size);
  const { shift, ctrl } = modifiers();
  if (selection && shift) {
    selectBetween(selection, d.d1, index, ctrl ? 1 : TRUE);
    if (ctrl) selection[index] = FALSE;
  } else if (!ctrl) selection?.fill(FALSE);
  goToItem(d, index, extent);
  d.flags |= D_DIRTY;
  return D_USED_CHAR;
}
