import { inkOf } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { gui_strlen, gui_textout_ex, withFont } from '../drawing/text.ts';
import { half } from '../geometry.ts';
import { optionalPointee, textOf } from '../pointers.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { stockProc } from './stock.ts';

export type Alignment = 'left' | 'centre' | 'right';

export function drawAligned(d: DIALOG, alignment: Alignment, ink = inkOf(d), paper = d.bg): void {
  withFont(optionalPointee(d, 'dp2', 'font'), () => {
    const label = textOf(d);
    const isCentred = alignment === 'centre';
    const indent = alignment === 'right' ? d.w - gui_strlen(label) : isCentred ? half(d.w) : 0;
    gui_textout_ex(gui_get_screen(), label, d.x + indent, d.y, ink, paper, isCentred);
  });
}

/** The label in `dp`, in the font in `dp2` if there is one. A `bg` of -1 is transparent. */
export const d_text_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_text_proc', {
  draw: (d) => drawAligned(d, 'left'),
});

/** Like `d_text_proc`, but centred in the object's width. */
export const d_ctext_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_ctext_proc', {
  draw: (d) => drawAligned(d, 'centre'),
});

/** Like `d_text_proc`, but against the object's right edge. */
export const d_rtext_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_rtext_proc', {
  draw: (d) => drawAligned(d, 'right'),
});
