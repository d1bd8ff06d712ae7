import { D_O_K } from '../constants.ts';
import { stayAwake } from '../dialog/doze.ts';
import { ticks } from '../dialog/session.ts';
import { type Backdrop, saveBackdrop } from '../drawing/backdrop.ts';
import { underPointer } from '../drawing/surface.ts';
import { type Area, contains } from '../geometry.ts';
import { mouseButtons, mouseX, mouseY } from '../mouse.ts';
import type { MENU } from '../structs.ts';
import { guiVariables } from '../variables.ts';
import { drawItem, drawPanelOfItems } from './drawing.ts';
import { type Panel, itemAreas } from './layout.ts';

/** Outcomes of a menu, beside the index of an item. */
export const UNDECIDED = -1;
export const DISMISSED = -2;
export const LEFT_FOR_PARENT = -3;

/** One open menu: a popup, a bar, or a submenu of either. */
export class MenuLevel {
  readonly panel: Panel;
  readonly areas: Area[];
  readonly parent: MenuLevel | undefined;
  readonly backdrop: Backdrop;
  child: MenuLevel | undefined;

  /** The item that has been chosen, or another outcome. */
  outcome = UNDECIDED;
  /** The item that is highlighted, or -1. */
  selected: number;
  /** The item that the pointer was last seen on, or -1. */
  hovered: number;
  /** The callback that a submenu's item has handed up. */
  action: MENU['proc'] = null;
  wasPressed: boolean;
  /** Whether the mouse, not the keyboard, was used last, so that submenus follow the pointer. */
  followsPointer = true;
  isBackFromChild = false;
  needsDrawing = true;
  /** The tick at which the highlight last moved. */
  since = ticks();

  constructor(panel: Panel, parent?: MenuLevel) {
    this.panel = panel;
    this.areas = itemAreas(panel);
    this.parent = parent;
    this.backdrop = saveBackdrop(panel);
    this.selected = this.hovered = this.pointedItem();
    this.wasPressed = mouseButtons() !== 0;
  }

  /** The item under the pointer, or -1 if there is none but a dividing line. */
  pointedItem(): number {
    const x = mouseX();
    const y = mouseY();
    const index = this.areas.findIndex((area) => contains(area, x, y));
    return index >= 0 && this.panel.items[index].text ? index : -1;
  }

  hasSubmenu(index: number): boolean {
    return index >= 0 && Boolean(this.panel.items[index].child);
  }

  /** Whether the pointer is on an item of an enclosing menu, other than the one that leads here. */
  isPointerOnOtherBranch(): boolean {
    const { parent } = this;
    if (!parent) return false;
    const index = parent.pointedItem();
    return (index >= 0 && index !== parent.selected) || parent.isPointerOnOtherBranch();
  }

  /** Brings the screen up to date, if the highlight is no longer on `previous`. */
  refresh(previous: number): void {
    if (!this.needsDrawing && this.selected === previous) return;
    stayAwake();
    this.since = ticks();
    underPointer(this.panel, () => {
      if (this.needsDrawing) return drawPanelOfItems(this.panel, this.selected);
      for (const i of [previous, this.selected])
        if (i >= 0) drawItem(this.panel, i, this.areas[i], i === this.selected);
    });
    this.needsDrawing = false;
  }

  /**
   * Takes this menu and its submenus off the screen. The callback of a chosen item passes up to the
   * outermost menu, which runs it while it is itself still shown, and gives its answer.
   */
  close(): number {
    using _ = this.backdrop;
    this.child?.close();
    if (this.parent) this.parent.child = undefined;
    if (this.outcome < 0) return D_O_K;
    if (!this.action) {
      guiVariables.active_menu = this.panel.items[this.outcome];
      this.action = guiVariables.active_menu.proc;
    }
    const { action, parent } = this;
    if (parent) parent.action = action;
    return parent || !action ? D_O_K : action() | 0;
  }

  /** Closes it as if nothing had been chosen. */
  abandon(): void {
    this.child?.abandon();
    this.outcome = DISMISSED;
    this.close();
  }
}
