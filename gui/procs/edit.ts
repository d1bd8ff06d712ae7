import { CLAMP } from '../../runtime/core/macros.ts';
import { ord } from '../../runtime/core/types.ts';
import {
  KB_CTRL_FLAG,
  KEY_BACKSPACE,
  KEY_DEL,
  KEY_END,
  KEY_ENTER,
  KEY_HOME,
  KEY_LEFT,
  KEY_RIGHT,
} from '../../runtime/input/keys.ts';
import { inputVariables } from '../../runtime/input/variables.ts';
import { uisspace } from '../../runtime/unicode/characters.ts';
import { D_CLOSE, D_EXIT, D_GOTFOCUS, D_O_K, D_USED_CHAR } from '../constants.ts';
import { redraw } from '../dialog/messages.ts';
import { inkOf } from '../drawing/frames.ts';
import { drawRow, drawText, lineHeight, textWidth } from '../drawing/text.ts';
import { type Area, half } from '../geometry.ts';
import { mouseX } from '../mouse.ts';
import { replaceText, textOf } from '../pointers.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { skin } from '../theme/skin.ts';
import { acceptFocus, stockProc } from './stock.ts';

/** The characters of the text, with the cursor brought inside it. */
function charsOf(d: DIALOG): string[] {
  const chars = Array.from(textOf(d));
  d.d2 = CLAMP(0, d.d2, chars.length);
  return chars;
}

/** Where the text goes. A skin puts a frame round it if there is room for one. */
export function textAreaOf(d: DIALOG): Area {
  const h = lineHeight();
  const margin = skin && d.h >= h + 4 ? 3 : 0;
  return { x: d.x + margin, y: margin ? d.y + half(d.h - h) : d.y, w: d.w - 2 * margin, h };
}

/** The first and last cells in view. If the text does not fit up to the cursor, the view ends there. */
function viewOf(cells: string[], cursor: number, width: number): [first: number, last: number] {
  for (let i = cursor, used = 0; i >= 0; i--) {
    used += textWidth(cells[i]);
    if (used > width) return [i + 1, cursor];
  }
  return [0, cells.length - 1];
}

/** The first of the cells from `from` up to `to` that does not fit in a width, or `to` if they all do. */
function endOfFit(cells: string[], from: number, to: number, width: number): number {
  for (let i = from, used = 0; i < to; i++) {
    used += textWidth(cells[i]);
    if (used > width) return i;
  }
  return Math.max(from, to);
}

export function drawEdit(d: DIALOG, ink: number, paper: number): void {
  const cells = [...charsOf(d), ' '];
  const { x, y, w, h } = textAreaOf(d);
  const [first, last] = viewOf(cells, d.d2, w);
  const end = endOfFit(cells, first, last + 1, w);
  const cursor = d.flags & D_GOTFOCUS ? Math.min(d.d2, end) : end;
  const run = (from: number, to: number): string =>
    cells.slice(Math.max(from, first), Math.min(to, end)).join('');
  let next = drawText(run(first, cursor), x, y, ink, paper);
  next = drawText(run(cursor, cursor + 1), next, y, paper, ink);
  drawRow(run(cursor + 1, end), { x: next, y, w: x + w - next, h }, ink, paper);
}

function click(d: DIALOG): void {
  const cells = [...charsOf(d), ' '];
  const { x, w } = textAreaOf(d);
  const [first, last] = viewOf(cells, d.d2, w);
  d.d2 = Math.min(endOfFit(cells, first, last, mouseX() - x), cells.length - 1);
  redraw(d);
}

/** Where the cursor gets to going one way, over any spaces and then over a word. */
function pastWord(chars: string[], cursor: number, direction: number): number {
  const ahead = (): string | undefined => chars[direction > 0 ? cursor : cursor - 1];
  for (const overSpace of [true, false]) {
    for (let char; (char = ahead()) && Boolean(uisspace(ord(char))) === overSpace;) cursor += direction;
  }
  return cursor;
}

function char(d: DIALOG, key: number): number {
  const chars = charsOf(d);
  const step = (direction: number): number =>
    inputVariables.key_shifts & KB_CTRL_FLAG
      ? pastWord(chars, d.d2, direction)
      : CLAMP(0, d.d2 + direction, chars.length);
  const remove = (at: number): void => replaceText(d, chars.toSpliced(at, 1).join(''));
  switch (key >> 8) {
    case KEY_LEFT:
      d.d2 = step(-1);
      break;
    case KEY_RIGHT:
      d.d2 = step(1);
      break;
    case KEY_HOME:
      d.d2 = 0;
      break;
    case KEY_END:
      d.d2 = chars.length;
      break;
    case KEY_DEL:
      remove(d.d2);
      break;
    case KEY_BACKSPACE:
      if (d.d2 > 0) remove(--d.d2);
      break;
    case KEY_ENTER:
      if (!(d.flags & D_EXIT)) return D_O_K;
      redraw(d);
      return D_CLOSE;
    default:
      return D_O_K;
  }
  redraw(d);
  return D_USED_CHAR;
}

function unicodeChar(d: DIALOG, code: number): number {
  if (code < ord(' ')) return D_O_K;
  const chars = charsOf(d);
  if (chars.length < d.d1) {
    replaceText(d, chars.toSpliced(d.d2++, 0, String.fromCodePoint(code)).join(''));
    redraw(d);
  }
  return D_USED_CHAR;
}

/**
 * A line of editable text, of at most `d1` characters, with the cursor at `d2`. `dp` is a string, which it
 * replaces, or a `Ref<string>`, which it edits in place.
 */
export const d_edit_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_edit_proc', {
  start(d) {
    d.d2 = charsOf(d).length;
  },
  draw: (d) => drawEdit(d, inkOf(d), d.bg),
  click,
  char,
  unicodeChar,
  key: acceptFocus,
  wantFocus: acceptFocus,
  lostFocus: acceptFocus,
});
