// Drawing the items of a list.

import { CLAMP } from '../../runtime/core/macros.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import { BAR_WIDTH, type Extent, drawScrollFrame, hasBar } from '../controls/scrollbar.ts';
import { dottedOutline, fill, inkOf } from '../drawing/frames.ts';
import { drawRow, fitWidth, lineHeight } from '../drawing/text.ts';
import { inset } from '../geometry.ts';
import type { DIALOG } from '../structs.ts';
import { extentOf, itemAt, selectionOf } from './items.ts';

const INDENT = 8;

export interface RowColors {
  readonly ink: number;
  readonly paper: number;
  /** The background of the current item, if it is selected. */
  readonly current: number;
  /** The background of the other selected items. */
  readonly selected: number;
  readonly selectedInk: number;
  /** The two colours of the ring round the current item, if it is to have one. */
  readonly ring?: readonly [ink: number, paper: number];
}

export function drawRows(d: DIALOG, extent: Extent, colors: RowColors): void {
  const selection = selectionOf(d, extent.size);
  const { x, y: top, w: inner, h: height } = inset(d, 2);
  const w = hasBar(extent) ? inner - BAR_WIDTH : inner;
  const h = lineHeight();
  const count = CLAMP(0, extent.size - d.d2, extent.rows);
  if (count > 0) fill({ x, y: top, w: INDENT, h: count * h }, colors.paper);
  for (let row = 0; row < count; row++) {
    const index = d.d2 + row;
    const y = top + row * h;
    const isSelected = selection ? selection[index] !== 0 : index === d.d1;
    const paper = !isSelected ? colors.paper : index === d.d1 ? colors.current : colors.selected;
    const text = fitWidth(itemAt(d, index), w - INDENT);
    if (isSelected) fill({ x, y, w: INDENT, h }, paper);
    drawRow(
      text,
      { x: x + INDENT, y, w: w - INDENT, h },
      isSelected ? colors.selectedInk : colors.ink,
      paper,
    );
    if (index === d.d1 && colors.ring) dottedOutline({ x, y, w, h }, ...colors.ring);
  }
  if (count * h < height) fill({ x, y: top + count * h, w, h: height - count * h }, colors.paper);
}

export function drawList(d: DIALOG): void {
  const extent = extentOf(d);
  const ink = inkOf(d);
  const { fg, bg: paper } = d;
  const selected = videoVariables.gui_mg_color;
  drawRows(d, extent, { ink, paper, current: ink, selected, selectedInk: paper, ring: [fg, paper] });
  drawScrollFrame(d, d.d2, extent, ink, paper);
}
