import { line } from '../../runtime/draw/lines.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import { D_GOTFOCUS, D_SELECTED } from '../constants.ts';
import { dottedOutline, fill, inkOf, outline } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { drawLabel, gui_strlen, lineHeight } from '../drawing/text.ts';
import { type Area, half } from '../geometry.ts';
import { textOf } from '../pointers.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { guiVariables } from '../variables.ts';
import { d_button_proc } from './button.ts';
import { stockProc } from './stock.ts';

/** Where the square mark of a check box or radio button goes, and the column of its label. */
export function placeMark(d: DIALOG, isLabelFirst: boolean): { mark: Area; labelX: number } {
  const size = lineHeight();
  const x = isLabelFirst ? d.x + gui_strlen(textOf(d)) + half(size) : d.x;
  const y = d.y + half(d.h - size + guiVariables.gui_font_baseline);
  return { mark: { x, y, w: size, h: size }, labelX: isLabelFirst ? d.x : x + size + half(size) };
}

/** Draws all of a check box or radio button but its mark, and says where that goes. */
export function drawOption(d: DIALOG, isLabelFirst: boolean): Area {
  const paper = d.bg < 0 ? videoVariables.gui_bg_color : d.bg;
  const { mark, labelX } = placeMark(d, isLabelFirst);
  fill(d, paper);
  if (d.flags & D_GOTFOCUS) dottedOutline(d, inkOf(d), paper);
  drawLabel(textOf(d), labelX, mark.y, inkOf(d));
  return mark;
}

function draw(d: DIALOG): void {
  const mark = drawOption(d, !d.d1);
  outline(mark, inkOf(d));
  if (!(d.flags & D_SELECTED)) return;
  const { x, y, w, h } = mark;
  line(gui_get_screen(), x, y, x + w - 1, y + h - 1, inkOf(d));
  line(gui_get_screen(), x, y + h - 1, x + w - 1, y, inkOf(d));
}

/** A button that looks like a check box. Its label comes before the box, or after it if `d1` is not zero. */
export const d_check_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_check_proc', { draw }, d_button_proc);
