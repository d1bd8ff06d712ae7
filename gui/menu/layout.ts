// Where a menu and its items go.

import { CLAMP } from '../../runtime/core/macros.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import { gui_strlen, lineHeight } from '../drawing/text.ts';
import { type Area, divide } from '../geometry.ts';
import { describe } from '../misuse.ts';
import type { MENU } from '../structs.ts';

const PADDING = 16;
const ARROW_ROOM = 22;

/** A menu at its place on the screen. */
export interface Panel extends Area {
  readonly items: MENU[];
  readonly isBar: boolean;
}

function badItem(index: number, field: string, value: unknown, wanted: string): Error {
  return new Error(`MENU: in item ${index}, ${field} is ${describe(value)}; set it to ${wanted}`);
}

/** The items of a menu, up to its terminating entry if it has one. Throws at one that C would crash on. */
export function itemsOf(menu: MENU[]): MENU[] {
  const items = [];
  for (let i = 0; menu[i]?.text != null; i++) {
    const { text, proc, child } = menu[i];
    if (typeof text !== 'string') throw badItem(i, 'text', text, 'a string');
    if (proc && typeof proc !== 'function') throw badItem(i, 'proc', proc, 'a function or null');
    if (child && !Array.isArray(child)) throw badItem(i, 'child', child, 'an array of MENU or null');
    items.push(menu[i]);
  }
  return items;
}

/** An item's text on either side of its first tab. Tabs before any text do not count. */
export function columnsOf({ text }: MENU): [label: string, note: string] {
  if (!text?.includes('\t')) return [text ?? '', ''];
  const [, label, note] = /^\t*([^\t]*)\t?(.*)/s.exec(text)!;
  return [label, note];
}

function itemHeight(): number {
  return lineHeight() + 4;
}

function widthInBar(item: MENU): number {
  const [label, note] = columnsOf(item);
  return gui_strlen(label) + PADDING + (note ? gui_strlen(note) + PADDING : 0);
}

/** A menu bar, which is at least as large as its object. */
export function layOutBar(menu: MENU[], { x, y, w, h }: Area): Panel {
  const items = itemsOf(menu);
  const width = items.reduce((sum, item) => sum + widthInBar(item), 3);
  return { items, isBar: true, x, y, w: Math.max(w, width), h: Math.max(h, itemHeight() + 3) };
}

/** A popup, kept on the screen. If there is no room to the right of a parent popup, it goes to the left. */
export function layOutPopup(menu: MENU[], x: number, y: number, parent?: Panel): Panel {
  const { SCREEN_W, SCREEN_H } = videoVariables;
  const items = itemsOf(menu);
  const widest = (column: number): number =>
    items.reduce((most, item) => Math.max(most, gui_strlen(columnsOf(item)[column])), 0);
  const labels = items.length > 0 ? widest(0) + PADDING : 3;
  const notes = widest(1) && widest(1) + PADDING;
  const w = labels + notes + (items.some((item) => item.child) ? ARROW_ROOM : 0);
  const h = items.length * itemHeight() + 3;
  const left = parent && !parent.isBar && x + w >= SCREEN_W ? parent.x - w + 1 : x;
  return { items, isBar: false, x: CLAMP(0, left, SCREEN_W - w - 1), y: CLAMP(0, y, SCREEN_H - h - 1), w, h };
}

export function itemAreas(panel: Panel): Area[] {
  const h = itemHeight();
  let x = panel.x + 1;
  return panel.items.map((item, i) => {
    if (!panel.isBar) return { x, y: panel.y + 1 + i * h, w: panel.w - 3, h };
    const w = widthInBar(item);
    x += w;
    return { x: x - w, y: panel.y + 1, w, h };
  });
}

/** Where the submenu of an item would like its corner. */
export function submenuCorner(panel: Panel, item: Area): [x: number, y: number] {
  return panel.isBar
    ? [item.x + 6, item.y + item.h + 3]
    : [item.x + item.w - 1, item.y + divide(lineHeight(), 4)];
}
