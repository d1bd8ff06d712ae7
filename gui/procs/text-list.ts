import { CLAMP } from '../../runtime/core/macros.ts';
import { FALSE, ord } from '../../runtime/core/types.ts';
import { utolower } from '../../runtime/unicode/characters.ts';
import { D_O_K, D_USED_CHAR } from '../constants.ts';
import { redraw } from '../dialog/messages.ts';
import { extentOf, goToItem, itemAt, selectionOf } from '../lists/items.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { d_list_proc } from './list.ts';
import { stockProc } from './stock.ts';

/** Forgets how many characters have been typed, which `dp3` counts, and goes on as a plain list. */
function restart(d: DIALOG, c: number, msg: number): number {
  d.dp3 = 0;
  return d_list_proc(msg, d, c);
}

function startsWith(item: string, prefix: number[]): boolean {
  let matched = 0;
  for (const char of item) {
    if (utolower(ord(char)) !== prefix[matched]) return false;
    if (++matched === prefix.length) return true;
  }
  return false;
}

/** The first item from the current one on, going round, that continues what has been typed with `code`. */
function findTyped(d: DIALOG, code: number, size: number): number | undefined {
  const current = CLAMP(0, d.d1, size - 1);
  const typed = Array.from(itemAt(d, current), ord).slice(0, d.dp3 | 0);
  const prefix = [...typed, code].map((char) => utolower(char));
  for (let i = 0; i < size; i++) {
    const index = (current + i) % size;
    if (startsWith(itemAt(d, index), prefix)) return index;
  }
  return undefined;
}

function unicodeChar(d: DIALOG, code: number): number {
  const extent = extentOf(d);
  if (extent.size <= 0 || code < ord(' ')) return D_O_K;
  let index = findTyped(d, code, extent.size);
  if (index === undefined && d.dp3) {
    d.dp3 = 0;
    index = findTyped(d, code, extent.size);
  }
  if (index === undefined) return D_O_K;
  d.dp3 = (d.dp3 | 0) + 1;
  selectionOf(d, extent.size)?.fill(FALSE);
  goToItem(d, index, extent);
  redraw(d);
  return D_USED_CHAR;
}

/** A `d_list_proc` in which typing the start of an item goes to it. It keeps its own count in `dp3`. */
export const d_text_list_proc: DIALOG_PROC = /* @__PURE__ */ stockProc(
  'd_text_list_proc',
  {
    start: restart,
    click: restart,
    doubleClick: restart,
    wantFocus: restart,
    lostFocus: restart,
    char: (d, key, msg) => ((key & 0xff) < ord(' ') ? restart(d, key, msg) : d_list_proc(msg, d, key)),
    unicodeChar,
  },
  d_list_proc,
);
