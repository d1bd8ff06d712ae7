// What a menu does with a key.

import { ord } from '../../runtime/core/types.ts';
import { scancode_to_ascii } from '../../runtime/input/key-names.ts';
import { KEY_DOWN, KEY_ENTER, KEY_LEFT, KEY_RIGHT, KEY_SPACE, KEY_UP } from '../../runtime/input/keys.ts';
import { simulate_keypress } from '../../runtime/input/read-key.ts';
import { utolower } from '../../runtime/unicode/characters.ts';
import { ESCAPE } from '../dialog/keyboard.ts';
import type { MENU } from '../structs.ts';
import { DISMISSED, type MenuLevel } from './level.ts';

/** Whether any `&` in an item's text stands before this character. Even the second of `&&` counts. */
function hasShortcut({ text }: MENU, char: number): boolean {
  const marked = (text ?? '').matchAll(/&(?!&)(.?)/gsu);
  return marked.some(([, next]) => utolower(ord(next)) === utolower(char));
}

/** The character of an Alt+key press, if it is the shortcut of one of the items, and otherwise 0. */
export function altShortcut(key: number, items: MENU[]): number {
  const char = key & 0xff ? 0 : scancode_to_ascii(key >> 8);
  return char && items.some((item) => hasShortcut(item, char)) ? char : 0;
}

/** Moves the highlight to the next item in a direction, going round and over dividing lines. */
function step(level: MenuLevel, direction: number): void {
  const { items } = level.panel;
  const start = level.selected < 0 && direction < 0 ? 0 : level.selected;
  const order = items.map((_, i) => (start + direction * (i + 1) + items.length) % items.length);
  level.selected = order.find((index) => items[index].text) ?? level.selected;
}

/** Closes a level, and leaves keys for the menus that enclose it to act on. */
function handUp(level: MenuLevel, keys: number[]): void {
  for (const key of keys) simulate_keypress(key);
  level.outcome = DISMISSED;
}

function handleArrow(level: MenuLevel, scancode: number): void {
  const { panel, parent, selected } = level;
  const [back, forward, inward] = panel.isBar
    ? [KEY_LEFT, KEY_RIGHT, KEY_DOWN]
    : [KEY_UP, KEY_DOWN, KEY_RIGHT];
  if (scancode === inward && level.hasSubmenu(selected)) level.outcome = selected;
  else if (scancode === back || scancode === forward) step(level, scancode === back ? -1 : 1);
  else if (parent?.panel.isBar) handUp(level, [scancode << 8, KEY_DOWN << 8]);
  else if (parent && scancode === KEY_LEFT) handUp(level, []);
}

function handleShortcut(level: MenuLevel, key: number): void {
  const { panel, parent } = level;
  const char = key & 0xff || (parent ? 0 : altShortcut(key, panel.items));
  const index = panel.items.findIndex((item) => hasShortcut(item, char));
  if (index >= 0) level.outcome = level.selected = index;
  if (!parent) return;
  // Alt+key belongs to the outermost menu, and an Escape closes each level on the way there.
  const escapes = [];
  let root = parent;
  for (; root.parent; root = root.parent) escapes.push(ESCAPE);
  const outer = altShortcut(key, root.panel.items);
  if (outer) handUp(level, [...escapes, outer]);
}

export function handleMenuKey(level: MenuLevel, key: number): void {
  const scancode = key >> 8;
  if ((key & 0xff) === ESCAPE) level.outcome = DISMISSED;
  else if ([KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN].includes(scancode)) handleArrow(level, scancode);
  else if (scancode !== KEY_SPACE && scancode !== KEY_ENTER) handleShortcut(level, key);
  else if (level.selected >= 0) level.outcome = level.selected;
}
