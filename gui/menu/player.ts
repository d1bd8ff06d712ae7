// Running a menu and its submenus, a turn at a time.

import { numberSetting } from '../../runtime/core/settings.ts';
import { FALSE, TRUE } from '../../runtime/core/types.ts';
import { clear_keybuf, keypressed, readkey } from '../../runtime/input/read-key.ts';
import { now } from '../../runtime/time/clock.ts';
import { rest } from '../../runtime/time/rest.ts';
import { D_DISABLED } from '../constants.ts';
import { makeDozer, stayAwake, wakeBy } from '../dialog/doze.ts';
import { TICK_MS, msToNextTick, ticks } from '../dialog/session.ts';
import { requireSurface } from '../drawing/surface.ts';
import { divide } from '../geometry.ts';
import { describe } from '../misuse.ts';
import { isMouseOver, mouseButtons, waitForRelease } from '../mouse.ts';
import type { MENU } from '../structs.ts';
import { handleMenuKey } from './keys.ts';
import { layOutPopup, submenuCorner } from './layout.ts';
import { DISMISSED, LEFT_FOR_PARENT, MenuLevel, UNDECIDED } from './level.ts';

const DEFAULT_OPENING_DELAY_MS = 300;

/** A menu that `init_menu` has opened. */
export type MENU_PLAYER = MenuLevel;

/** How long the pointer must rest on an item for its submenu to open. If negative, only a click does. */
function openingDelay(): number {
  return numberSetting('system', 'menu_opening_delay') ?? DEFAULT_OPENING_DELAY_MS;
}

function handlePress(level: MenuLevel): void {
  if (!isMouseOver(level.panel) && (level.isPointerOnOtherBranch() || !level.wasPressed)) {
    level.outcome = DISMISSED;
    return;
  }
  if (level.hasSubmenu(level.selected)) level.outcome = level.selected;
  level.wasPressed = true;
  clear_keybuf();
}

function handleInput(level: MenuLevel): void {
  const pointed = level.pointedItem();
  if (mouseButtons() || pointed !== level.hovered) {
    level.selected = level.hovered = pointed;
    level.followsPointer = true;
  }
  if (mouseButtons()) return handlePress(level);
  if (level.wasPressed) level.outcome = level.selected;
  level.wasPressed = false;
  if (!keypressed()) return;
  stayAwake();
  level.since = ticks();
  level.followsPointer = false;
  handleMenuKey(level, readkey());
}

/** Opens and closes submenus as the pointer moves, with no click. */
function openByPointing(level: MenuLevel): void {
  const delay = openingDelay();
  if (!level.followsPointer || delay < 0) return;
  if (!isMouseOver(level.panel) && level.isPointerOnOtherBranch()) {
    level.outcome = LEFT_FOR_PARENT;
    return;
  }
  const isDue = level.panel.isBar ? level.isBackFromChild : ticks() - level.since > divide(delay, TICK_MS);
  if (level.hasSubmenu(level.hovered)) {
    if (isDue) level.outcome = level.hovered;
    else if (!level.panel.isBar) wakeBy(now + msToNextTick());
  }
  level.isBackFromChild = false;
}

/** Acts on the chosen item, and says whether the menu stays open. */
function choose(level: MenuLevel, root: MenuLevel): boolean {
  const { panel, areas, outcome } = level;
  const { flags, child } = panel.items[outcome];
  if (flags & D_DISABLED) return true;
  stayAwake();
  if (child)
    level.child = new MenuLevel(layOutPopup(child, ...submenuCorner(panel, areas[outcome]), panel), level);
  else root.child?.close();
  return Boolean(child);
}

function returnToParent(level: MenuLevel, parent: MenuLevel): void {
  stayAwake();
  level.close();
  parent.outcome = UNDECIDED;
  parent.wasPressed = false;
  parent.hovered = parent.pointedItem();
  if (level.outcome !== LEFT_FOR_PARENT) return;
  parent.selected = parent.hovered;
  parent.needsDrawing = parent.isBackFromChild = true;
}

/** Runs an open menu for one turn. It is false once an item has been chosen or the menu dismissed. */
export function update_menu(player: MENU_PLAYER): number {
  let level = player;
  while (level.child) level = level.child;
  const previous = level.selected;
  handleInput(level);
  if (level.outcome !== DISMISSED) {
    level.refresh(previous);
    openByPointing(level);
  }
  const { outcome, parent, panel } = level;
  if (outcome >= 0) return choose(level, player) ? TRUE : FALSE;
  if (outcome !== UNDECIDED) {
    if (parent) returnToParent(level, parent);
    return parent ? TRUE : FALSE;
  }
  const isBarLeft = panel.isBar && !mouseButtons() && !keypressed() && !isMouseOver(panel);
  return isBarLeft ? FALSE : TRUE;
}

function open(call: string, menu: MENU[], x: number, y: number): MENU_PLAYER {
  requireSurface(call);
  if (!Array.isArray(menu)) throw new Error(`${call}: the menu is ${describe(menu)}; pass an array of MENU`);
  return new MenuLevel(layOutPopup(menu, x | 0, y | 0));
}

/** Opens a popup menu for `update_menu` to run, as near to a point as keeps it on the screen. */
export function init_menu(menu: MENU[], x: number, y: number): MENU_PLAYER {
  return open('init_menu', menu, x, y);
}

/** Closes a menu and runs the chosen item's callback. Gives that item's index, or a negative number. */
export function shutdown_menu(player: MENU_PLAYER): number {
  player.close();
  return player.outcome;
}

/**
 * Shows a popup menu until an item is chosen, and runs its callback. Gives the index of that item or of the
 * one whose submenu it is in, and a negative number if the menu is dismissed.
 */
export function do_menu(menu: MENU[], x: number, y: number): number {
  const player = open('do_menu', menu, x, y);
  const doze = makeDozer();
  try {
    while (update_menu(player)) {
      rest(1);
      doze();
    }
  } catch (error) {
    player.abandon();
    throw error;
  }
  const outcome = shutdown_menu(player);
  waitForRelease();
  return outcome;
}
