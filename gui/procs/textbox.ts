import { KEY_DOWN, KEY_END, KEY_HOME, KEY_PGDN, KEY_PGUP, KEY_UP } from '../../runtime/input/keys.ts';
import type { FONT } from '../../runtime/text/font.ts';
import { textVariables } from '../../runtime/text/variables.ts';
import { D_DIRTY, D_O_K, D_SELECTED, D_USED_CHAR, D_WANTFOCUS } from '../constants.ts';
import {
  BAR_WIDTH,
  type Extent,
  clampOffset,
  dragBar,
  drawScrollFrame,
  hasBar,
  isMouseOnBar,
  offsetOf,
  wheelOffset,
} from '../controls/scrollbar.ts';
import { fill, inkOf } from '../drawing/frames.ts';
import { drawRow, lineHeight } from '../drawing/text.ts';
import { type Lines, type Wrapping, lineOf, wrapText } from '../drawing/wrap.ts';
import { type Area, divide, inset } from '../geometry.ts';
import { optionalPointee } from '../pointers.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { stockProc } from './stock.ts';

const TAB_SIZE = 8;

interface Layout {
  readonly text: string;
  readonly font: FONT;
  readonly wrapping: Wrapping;
  readonly lines: Lines;
}

/** Each box's last two layouts, with a scroll bar and without, so that scrolling breaks no lines again. */
const layouts = /* @__PURE__ */ new WeakMap<DIALOG, Layout[]>();

/** Breaks a text for a box that is `w` pixels wide. */
export function layOutText(
  text: string,
  w: number,
  byWord: boolean,
  tabSize: number,
  known: Layout[] = [],
): Layout {
  const { font } = textVariables;
  const wrapping = { width: w - 6, byWord, tabSize };
  const isSame = (old: Layout): boolean =>
    old.wrapping.width === wrapping.width &&
    old.wrapping.byWord === byWord &&
    old.font === font &&
    old.text === text;
  return known.find(isSame) ?? { text, font, wrapping, lines: wrapText(text, wrapping) };
}

/** Lays out an object's text, and puts the number of lines in `d1`. */
function measure(d: DIALOG, w: number): Layout {
  const known = layouts.get(d) ?? [];
  const layout = layOutText(
    optionalPointee(d, 'dp', 'text') ?? ' ',
    w,
    !(d.flags & D_SELECTED),
    TAB_SIZE,
    known,
  );
  if (!known.includes(layout)) layouts.set(d, [layout, ...known.slice(0, 1)]);
  d.d1 = layout.lines.starts.length;
  return layout;
}

export function drawLines(
  { text, wrapping, lines }: Layout,
  offset: number,
  box: Area,
  ink: number,
  paper: number,
): void {
  const { x, w } = inset(box, 2);
  const h = lineHeight();
  const bottom = box.y + box.h;
  let y = box.y + 4;
  fill({ x, y: y - 2, w, h: 2 }, paper);
  for (let i = Math.max(offset, 0); i < lines.starts.length && y + h < bottom - 3; i++, y += h) {
    drawRow(lineOf(text, lines, i, wrapping.tabSize), { x: x + 2, y, w: w - 2, h }, ink, paper);
  }
  fill({ x, y: box.y + 2, w: 2, h: y - box.y - 2 }, paper);
  fill({ x: x - 1, y, w: w + 1, h: bottom - y }, paper);
}

export function textExtentOf(d: DIALOG): Extent {
  return { size: d.d1, rows: divide(d.h - 8, lineHeight()) };
}

/** Draws all of a text box but its frame. */
export function drawTextboxBody(d: DIALOG, ink: number, paper: number): void {
  measure(d, d.w);
  const w = hasBar(textExtentOf(d)) ? d.w - BAR_WIDTH : d.w;
  if (w === d.w) d.d2 = 0;
  drawLines(measure(d, w), d.d2, { x: d.x, y: d.y, w, h: d.h }, ink, paper);
}

function scrollTo(d: DIALOG, offset: number): void {
  if (offset !== d.d2) d.flags |= D_DIRTY;
  d.d2 = offset;
}

/** The offset that a key leads to. A page is short of a line at each end that has more beyond it. */
function keyedOffset(offset: number, scancode: number, { size, rows }: Extent): number | undefined {
  const top = offset > 0 ? offset + 1 : 0;
  const bottom = offset + rows >= size ? size - 1 : offset + rows - 2;
  const page = bottom - top || 1;
  const targets = new Map([
    [KEY_UP, offset - 1],
    [KEY_DOWN, offset + 1],
    [KEY_PGUP, offset - page],
    [KEY_PGDN, offset + page],
    [KEY_HOME, 0],
    [KEY_END, size],
  ]);
  return targets.get(scancode);
}

function char(d: DIALOG, key: number): number {
  const extent = textExtentOf(d);
  if (extent.size <= 0) return D_O_K;
  const offset = keyedOffset(d.d2, key >> 8, extent);
  scrollTo(d, clampOffset(offset ?? d.d2, extent));
  return offset === undefined ? D_O_K : D_USED_CHAR;
}

/**
 * A box that shows the text in `dp`, wrapped between words or, with `D_SELECTED`, between any characters.
 * It keeps the number of lines in `d1`, and the first one in view in `d2`.
 */
export const d_textbox_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_textbox_proc', {
  start: (d) => void measure(d, d.w),
  draw(d) {
    drawTextboxBody(d, inkOf(d), d.bg);
    drawScrollFrame(d, d.d2, textExtentOf(d), inkOf(d), d.bg);
  },
  click(d) {
    if (isMouseOnBar(d, textExtentOf(d))) dragBar(d, offsetOf(d), textExtentOf(d));
  },
  char,
  wheel: (d, notches) => scrollTo(d, wheelOffset(d.d2, notches, textExtentOf(d))),
  wantFocus: (d) => (hasBar(textExtentOf(d)) ? D_WANTFOCUS : D_O_K),
});
