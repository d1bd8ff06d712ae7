import { drawPanel, drawShadow, faceOf, inkOf } from '../drawing/frames.ts';
import type { DIALOG_PROC } from '../structs.ts';
import { stockProc } from './stock.ts';

/** A rectangle of `bg`, outlined in `fg`. */
export const d_box_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_box_proc', {
  draw: (d) => drawPanel(d, inkOf(d), d.bg),
});

/** A box with a black shadow. */
export const d_shadow_box_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_shadow_box_proc', {
  draw(d) {
    drawPanel(faceOf(d), inkOf(d), d.bg);
    drawShadow(d);
  },
});
