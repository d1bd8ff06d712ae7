import type { DIALOG, MenuItemPainter, MenuPainter } from '../structs.ts';

/** What draws the GUI in place of Allegro's own look. While there is one, control states are strict. */
export interface Skin {
  /** What answers `MSG_DRAW` for each stock proc, by its name. */
  readonly procs: Readonly<Partial<Record<string, (d: DIALOG) => void>>>;
  readonly menu: MenuPainter;
  readonly menuItem: MenuItemPainter;
  tooltipColors(): { ink: number; paper: number };
}

export let skin: Skin | null = null;

export function useSkin(chosen: Skin | null): void {
  skin = chosen;
}
