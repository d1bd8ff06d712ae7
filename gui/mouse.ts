// The mouse as the GUI sees it: through the gui_mouse_* hooks.

import { makeDozer } from './dialog/doze.ts';
import { type Area, contains } from './geometry.ts';
import { guiVariables } from './variables.ts';

export function mouseX(): number {
  return guiVariables.gui_mouse_x() | 0;
}

export function mouseY(): number {
  return guiVariables.gui_mouse_y() | 0;
}

export function mouseWheel(): number {
  return guiVariables.gui_mouse_z() | 0;
}

/** Unlike the others, this read counts as a poll, so a loop on it lets time pass. */
export function mouseButtons(): number {
  return guiVariables.gui_mouse_b() | 0;
}

export function isMouseOver(area: Area): boolean {
  return contains(area, mouseX(), mouseY());
}

export function waitForRelease(): void {
  const doze = makeDozer();
  while (mouseButtons()) doze();
}
