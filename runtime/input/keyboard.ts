// The keyboard: `key[]`, the shifts, and polling. A held key repeats when its host presses it again.

import { DEAD_KEY, type EventOf, listen } from '../core/events.ts';
import { onExit, requireInit } from '../core/lifecycle.ts';
import { KEY_ARRAY } from '../core/memory-map.ts';
import { u8 } from '../core/memory.ts';
import { FALSE, TRUE } from '../core/types.ts';
import { passPoll } from '../time/clock.ts';
import { KEY_BUFFER_SIZE, type KeyPress, bufferKey, keyBuffer } from './key-buffer.ts';
import { KEY_MAX } from './keys.ts';
import { characterOf, isLockKey, modifierFlag } from './layout.ts';
import { inputVariables } from './variables.ts';

const RELEASED = 0x80;

/** For each scancode, -1 while the key is held and otherwise 0. */
export const key: Int8Array = /* @__PURE__ */ (() => new Int8Array(u8.buffer, KEY_ARRAY, KEY_MAX))();

export let isKeyboardInstalled = false;

/** Once a program polls, what the player does waits here for its next poll. */
let unpolled: { readonly key: Int8Array; readonly presses: KeyPress[] } | undefined;
let allowsRepeat = true;
let shifts = 0;
const heldModifiers = /* @__PURE__ */ new Set<number>();

function updateShifts(scancode: number, flag: number, down: boolean): void {
  const isNewPress = down && !heldModifiers.has(scancode);
  if (down) heldModifiers.add(scancode);
  else heldModifiers.delete(scancode);
  if (isLockKey(scancode)) shifts ^= isNewPress ? flag : 0;
  else if (heldModifiers.values().some((held) => modifierFlag(held) === flag)) shifts |= flag;
  else shifts &= ~flag;
}

function setKey(scancode: number, down: boolean): void {
  key[scancode] = down ? TRUE : FALSE;
  inputVariables.keyboard_lowlevel_callback?.(down ? scancode : scancode | RELEASED);
}

function onKey({ scancode, down, char }: EventOf<'key'>): void {
  const flag = modifierFlag(scancode);
  if (flag !== undefined) updateShifts(scancode, flag, down);
  if (down && !allowsRepeat && (unpolled?.key ?? key)[scancode]) return;
  const press = down &&
    flag === undefined &&
    char !== DEAD_KEY && { char: char ?? characterOf(scancode, shifts), scancode };
  // Scancode 0 is a character with no key of its own: it is never held, but it is released.
  const changesKey = scancode > 0 || !down;
  if (unpolled) {
    if (changesKey) unpolled.key[scancode] = down ? TRUE : FALSE;
    if (press && unpolled.presses.length < KEY_BUFFER_SIZE) unpolled.presses.push(press);
  } else {
    if (changesKey) setKey(scancode, down);
    if (press) bufferKey(press);
    inputVariables.key_shifts = shifts;
  }
}

/** Forgets every held key and every buffered press. */
export function clearKeys(): void {
  key.fill(0);
  unpolled?.key.fill(0);
  keyBuffer.length = 0;
}

/** Starts the keyboard. Gives 0. */
export function install_keyboard(): number {
  requireInit('install_keyboard');
  if (isKeyboardInstalled) return 0;
  isKeyboardInstalled = true;
  clearKeys();
  listen('key', onKey);
  onExit(remove_keyboard);
  return 0;
}

/** Stops the keyboard and forgets its state. */
export function remove_keyboard(): void {
  isKeyboardInstalled = false;
  unpolled = undefined;
  listen('key', undefined);
  clearKeys();
  heldModifiers.clear();
  inputVariables.key_shifts = shifts = 0;
}

/** Brings the keyboard up to date. After the first call, it changes only when polled. -1 if not installed. */
export function poll_keyboard(): number {
  passPoll();
  if (!isKeyboardInstalled) return -1;
  if (!unpolled) {
    unpolled = { key: key.slice(), presses: [] };
    return 0;
  }
  const { key: latest, presses } = unpolled;
  for (let scancode = 0; scancode < KEY_MAX; scancode++) {
    if (key[scancode] !== latest[scancode]) setKey(scancode, latest[scancode] !== 0);
  }
  for (let press; (press = presses.shift());) bufferKey(press);
  inputVariables.key_shifts = shifts;
  return 0;
}

/** Whether the keyboard changes only when polled, as it does once `poll_keyboard` has been called. */
export function keyboard_needs_poll(): number {
  return unpolled ? TRUE : FALSE;
}

/** A `delay` of 0 stops held keys from repeating. Otherwise they repeat at the player's own settings. */
export function set_keyboard_rate(delay: number, _repeat: number): void {
  allowsRepeat = (delay | 0) !== 0;
}

/** Sets `key_led_flag` if `leds` is negative, and clears it otherwise. No light changes. */
export function set_leds(leds: number): void {
  inputVariables.key_led_flag = leds < 0 ? TRUE : FALSE;
}
