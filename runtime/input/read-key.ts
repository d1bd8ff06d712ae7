// Reading typed keys.

import { requireInit } from '../core/lifecycle.ts';
import { type Char, FALSE, type Flag, type Ref, TRUE, ord } from '../core/types.ts';
import { idle, inInterrupt, pass, passPoll } from '../time/clock.ts';
import { type KeyPress, bufferKey, keyBuffer, packKey, unpackKey } from './key-buffer.ts';
import { clearKeys, isKeyboardInstalled, keyboard_needs_poll, poll_keyboard } from './keyboard.ts';

let hasKeyHook: (() => Flag) | null = null;
let readKeyHook: (() => number) | null = null;

export function hasKeyboardHooks(): boolean {
  return hasKeyHook !== null || readKeyHook !== null;
}

/** Has `keypressed` and `readkey` ask these functions whenever the buffer is empty. */
export function install_keyboard_hooks(hasKey: (() => Flag) | null, readKey: (() => number) | null): void {
  clear_keybuf();
  clearKeys();
  hasKeyHook = hasKey;
  readKeyHook = readKey;
}

/** Whether a typed key is waiting for `readkey`. */
export function keypressed(): number {
  passPoll();
  if (keyboard_needs_poll()) poll_keyboard();
  if (keyBuffer.length > 0) return TRUE;
  return hasKeyHook ? Number(hasKeyHook()) : FALSE;
}

function waitForKey(call: string): KeyPress {
  if (keyBuffer.length === 0 && readKeyHook) return unpackKey(readKeyHook());
  requireInit(call);
  if (!isKeyboardInstalled && !readKeyHook) return { char: 0, scancode: 0 };
  while (keyBuffer.length === 0) {
    if (inInterrupt) throw new Error(`${call}: no key can come while a timer or input callback runs`);
    if (keyboard_needs_poll()) {
      poll_keyboard();
      pass(1);
    } else {
      idle();
    }
  }
  return keyBuffer.shift()!;
}

/** Waits for a typed key, and gives its character in the low byte and its scancode in the next. */
export function readkey(): number {
  return packKey(waitForKey('readkey'));
}

/** Waits for a typed key and gives its Unicode character. Its scancode goes to `scancode`. */
export function ureadkey(scancode: Ref<number> | null = null): number {
  const press = waitForKey('ureadkey');
  if (scancode) scancode.value = press.scancode;
  return press.char;
}

/** Puts a key in the buffer, in the form that `readkey` gives. */
export function simulate_keypress(packed: Char): void {
  bufferKey(unpackKey(ord(packed)));
}

/** Puts a Unicode character and a scancode in the buffer. */
export function simulate_ukeypress(char: Char, scancode: number): void {
  bufferKey({ char: ord(char), scancode: scancode | 0 });
}

/** Throws away the typed keys that are waiting. */
export function clear_keybuf(): void {
  if (keyboard_needs_poll()) poll_keyboard();
  keyBuffer.length = 0;
  while (readKeyHook && hasKeyHook?.()) readKeyHook();
}
