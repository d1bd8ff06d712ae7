import { blit } from '../../runtime/blit/blit.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { pointee } from '../pointers.ts';
import type { DIALOG_PROC } from '../structs.ts';
import { stockProc } from './stock.ts';

/** Shows as much of the bitmap in `dp` as fits. */
export const d_bitmap_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_bitmap_proc', {
  draw: (d) => blit(pointee(d, 'dp', 'bitmap'), gui_get_screen(), 0, 0, d.x, d.y, d.w, d.h),
});
