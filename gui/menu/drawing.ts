// Drawing menus: by the program's hooks, the skin, or Allegro's own look.

import { FALSE, TRUE } from '../../runtime/core/types.ts';
import { line } from '../../runtime/draw/lines.ts';
import { hline, vline } from '../../runtime/draw/rectangles.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import { D_DISABLED, D_SELECTED } from '../constants.ts';
import { drawPanel, drawShadow, faceOf, fill } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { drawLabel, gui_strlen, lineHeight } from '../drawing/text.ts';
import { type Area, half } from '../geometry.ts';
import type { MENU, MenuItemPainter, MenuPainter } from '../structs.ts';
import { skin } from '../theme/skin.ts';
import { guiVariables } from '../variables.ts';
import { type Panel, columnsOf, itemAreas } from './layout.ts';

const ARROW_COLUMNS = 5;

function drawArrow(x: number, middle: number, ink: number): void {
  for (let i = 0; i < ARROW_COLUMNS; i++) {
    const reach = ARROW_COLUMNS - 1 - i;
    vline(gui_get_screen(), x + i, middle - reach, middle + reach, ink);
  }
}

/** Draws an item's text, arrow and tick, which look the same with a skin or without. */
export function drawItemMarks(
  item: MENU,
  { x, y, w }: Area,
  isInBar: boolean,
  ink: number,
  paper: number,
): void {
  const middle = y + half(lineHeight()) + 1;
  const [label, note] = columnsOf(item);
  if (label) drawLabel(label, x + 8, y + 1, ink, paper);
  if (note) drawLabel(note, x + w - gui_strlen(note) - 10, y + 1, ink, paper);
  if (item.text && item.child && !isInBar) drawArrow(x + w - 8, middle, ink);
  if (item.flags & D_SELECTED) {
    const foot = y + lineHeight() + 1;
    line(gui_get_screen(), x + 1, middle, x + 3, foot, ink);
    line(gui_get_screen(), x + 3, foot, x + 6, y + 2, ink);
  }
}

const paintItem: MenuItemPainter = (item, x, y, w, h, isInBar, isSelected) => {
  const { gui_fg_color: fg, gui_mg_color: grey, gui_bg_color: bg } = videoVariables;
  const ink = item.flags & D_DISABLED ? grey : isSelected ? bg : fg;
  const paper = isSelected ? fg : bg;
  const area = { x, y, w, h };
  fill(area, paper);
  // A dividing line runs a pixel past its item.
  if (!item.text) hline(gui_get_screen(), x, y + half(h), x + w, ink);
  drawItemMarks(item, area, Boolean(isInBar), ink, paper);
};

const paintBackground: MenuPainter = (x, y, w, h) => {
  const area = { x, y, w, h };
  drawPanel(faceOf(area), videoVariables.gui_fg_color, videoVariables.gui_bg_color);
  drawShadow(area, videoVariables.gui_fg_color);
};

export function drawItem(panel: Panel, index: number, { x, y, w, h }: Area, isSelected: boolean): void {
  const paint = guiVariables.gui_menu_draw_menu_item ?? skin?.menuItem ?? paintItem;
  paint(panel.items[index], x, y, w, h, panel.isBar ? TRUE : FALSE, isSelected ? TRUE : FALSE);
}

export function drawPanelOfItems(panel: Panel, selected = -1): void {
  const paint = guiVariables.gui_menu_draw_menu ?? skin?.menu ?? paintBackground;
  paint(panel.x, panel.y, panel.w, panel.h);
  itemAreas(panel).forEach((area, i) => drawItem(panel, i, area, i === selected));
}
