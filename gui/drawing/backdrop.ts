import type { BITMAP } from '../../runtime/bitmap/bitmap.ts';
import { create_bitmap, destroy_bitmap } from '../../runtime/bitmap/create.ts';
import { blit } from '../../runtime/blit/blit.ts';
import { hideTooltip } from '../controls/tooltip.ts';
import type { Area } from '../geometry.ts';
import { gui_get_screen, underPointer } from './surface.ts';

export interface Backdrop extends Disposable {
  /** Frees the pixels without putting them back. */
  discard(): void;
}

/** Keeps the pixels that a popup or a menu is about to cover. Disposing of it puts them back. */
export function saveBackdrop(area: Area): Backdrop {
  hideTooltip();
  const saved: BITMAP | null = create_bitmap(area.w, area.h);
  if (saved) underPointer(area, () => blit(gui_get_screen(), saved, area.x, area.y, 0, 0, area.w, area.h));
  const discard = (): void => destroy_bitmap(saved?.depth ? saved : null);
  return {
    discard,
    [Symbol.dispose](): void {
      // A callback may have left the graphics mode, and then there is nothing to restore.
      if (saved?.depth && gui_get_screen()?.depth) {
        underPointer(area, () => blit(saved, gui_get_screen(), 0, 0, area.x, area.y, area.w, area.h));
      }
      discard();
    },
  };
}
