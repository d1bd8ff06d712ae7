// Parts of the stock procs that Allegro leaves within reach of programs, under its names for them.

import type { Flag, Ref } from '../runtime/core/types.ts';
import { dragBar, drawScrollFrame } from './controls/scrollbar.ts';
import { bringIntoView, rowsInView } from './lists/items.ts';
import { pickWithMouse } from './lists/picking.ts';
import { drawList } from './lists/rows.ts';
import { drawLines, layOutText } from './procs/textbox.ts';
import type { DIALOG } from './structs.ts';

/** Draws a list object, as `d_list_proc` does with no theme. */
export function _draw_listbox(d: DIALOG): void {
  drawList(d);
}

/** Makes the item under the pointer the current one of a list object. */
export function _handle_listbox_click(d: DIALOG): void {
  pickWithMouse(d);
}

/** Draws an object's frame, with a scroll bar if `listsize` rows do not fit in the `height` that are in view. */
export function _draw_scrollable_frame(
  d: DIALOG,
  listsize: number,
  offset: number,
  height: number,
  fg_color: number,
  bg: number,
): void {
  drawScrollFrame(d, offset | 0, { size: listsize | 0, rows: height | 0 }, fg_color, bg);
}

/** Follows a click on an object's scroll bar until it is released, and keeps `offset` up to date. */
export function _handle_scrollable_scroll_click(
  d: DIALOG,
  listsize: number,
  offset: Ref<number>,
  height: number,
): void {
  dragBar(d, offset, { size: listsize | 0, rows: height | 0 });
}

/** Brings `index` inside a list, and moves `offset` until that item is in view. */
export function _handle_scrollable_scroll(
  d: DIALOG,
  listsize: number,
  index: Ref<number>,
  offset: Ref<number>,
): void {
  [index.value, offset.value] = bringIntoView(index.value | 0, offset.value | 0, {
    size: listsize | 0,
    rows: rowsInView(d),
  });
}

/** Counts the lines that a text takes in a box into `listsize` and, with `draw`, draws them from line `offset` on. */
export function _draw_textbox(
  text: string | null,
  listsize: Ref<number>,
  draw: Flag,
  offset: number,
  wword: Flag,
  tabsize: number,
  x: number,
  y: number,
  w: number,
  h: number,
  disabled: Flag,
  fore: number,
  deselect: number,
  disable: number,
): void {
  const layout = layOutText(text ?? ' ', w | 0, Boolean(wword), tabsize | 0);
  if (draw)
    drawLines(
      layout,
      offset | 0,
      { x: x | 0, y: y | 0, w: w | 0, h: h | 0 },
      disabled ? disable : fore,
      deselect,
    );
  listsize.value = layout.lines.starts.length;
}
