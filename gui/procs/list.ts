import { D_CLOSE, D_EXIT, D_O_K, MSG_CLICK } from '../constants.ts';
import { dragBar, hasBar, isMouseOnBar, offsetOf, wheelOffset } from '../controls/scrollbar.ts';
import { object_message, redraw } from '../dialog/messages.ts';
import { countItems, extentOf, goToItem } from '../lists/items.ts';
import { dragOverItems, pickWithKey } from '../lists/picking.ts';
import { drawList } from '../lists/rows.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { acceptFocus, stockProc } from './stock.ts';

function click(d: DIALOG): void {
  const extent = extentOf(d);
  if (isMouseOnBar(d, extent)) dragBar(d, offsetOf(d), extent);
  else dragOverItems(d, extent.size);
}

function doubleClick(d: DIALOG): number {
  const extent = extentOf(d);
  if (isMouseOnBar(d, extent) || !(d.flags & D_EXIT) || extent.size === 0) return D_O_K;
  const first = d.d1;
  object_message(d, MSG_CLICK, 0);
  return d.d1 === first ? D_CLOSE : D_O_K;
}

function wheel(d: DIALOG, notches: number): void {
  const extent = extentOf(d);
  const offset = wheelOffset(d.d2, notches, extent);
  if (!hasBar(extent) || offset === d.d2) return;
  d.d2 = offset;
  redraw(d);
}

/**
 * A list of the items that the getter in `dp` gives, with item `d1` current and item `d2` at the top. A
 * `Uint8Array` in `dp2`, a byte for each item, lets several be selected. With `D_EXIT`, choosing one closes the dialog.
 */
export const d_list_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_list_proc', {
  start: (d) => goToItem(d, d.d1, extentOf(d)),
  draw: drawList,
  click,
  doubleClick,
  wheel,
  char: pickWithKey,
  key: (d) => (countItems(d) && d.flags & D_EXIT ? D_CLOSE : D_O_K),
  wantFocus: acceptFocus,
});
