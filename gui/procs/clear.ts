import { clear_to_color } from '../../runtime/draw/rectangles.ts';
import { gui_get_screen, resetClip, visibleSize } from '../drawing/surface.ts';
import type { DIALOG_PROC } from '../structs.ts';
import { stockProc } from './stock.ts';

export function clearSurface(color: number): void {
  const { w, h } = visibleSize();
  resetClip(w, h);
  clear_to_color(gui_get_screen(), color);
}

/** Clears the whole screen to `bg`, which suits a dialog's first object. */
export const d_clear_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_clear_proc', {
  draw: (d) => clearSurface(d.bg),
});
