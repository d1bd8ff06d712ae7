// What is open at the moment.

import { now } from '../../runtime/time/clock.ts';
import type { Backdrop } from '../drawing/backdrop.ts';
import type { DIALOG, DIALOG_PLAYER } from '../structs.ts';
import { guiVariables } from '../variables.ts';

/** A menu bar that has taken over from its dialog. */
export interface MenuBar {
  readonly d: DIALOG;
  /** What was under the bar when it opened. */
  readonly backdrop: Backdrop;
  /** Runs its menus for one turn, and says whether they need more. */
  update(): boolean;
  /** Closes its menus, runs the callback of the item that was chosen, and gives its answer. */
  close(): number;
  /** Closes its menus and no more. */
  abandon(): void;
}

export const TICK_MS = 20;

/** The open dialogs, in the order in which they were opened. */
export const players: DIALOG_PLAYER[] = [];

export let menuBar: MenuBar | null = null;

let firstOpened = 0;

export function useMenuBar(bar: MenuBar): void {
  menuBar = bar;
}

/** Gives control back to the dialog, and the bar that had it to the caller to close. */
export function takeMenuBar(): MenuBar | null {
  const bar = menuBar;
  menuBar = null;
  return bar;
}

export function register(player: DIALOG_PLAYER): void {
  if (players.length === 0) firstOpened = now;
  players.push(player);
  guiVariables.active_dialog = player.dialog;
}

export function unregister(player: DIALOG_PLAYER): void {
  const index = players.indexOf(player);
  if (index >= 0) players.splice(index, 1);
  guiVariables.active_dialog = players.at(-1)?.dialog ?? null!;
}

/** The GUI's own clock, in whole ticks. As in Allegro, it runs only while a dialog is open. */
export function ticks(): number {
  return players.length > 0 ? Math.floor((now - firstOpened) / TICK_MS) : 0;
}

export function msToNextTick(): number {
  return players.length > 0 ? TICK_MS - ((now - firstOpened) % TICK_MS) : Infinity;
}
