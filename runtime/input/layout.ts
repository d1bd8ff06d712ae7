// The US layout: what a key types when its host does not say.

import {
  KB_ALT_FLAG,
  KB_CAPSLOCK_FLAG,
  KB_COMMAND_FLAG,
  KB_CTRL_FLAG,
  KB_LWIN_FLAG,
  KB_MENU_FLAG,
  KB_NUMLOCK_FLAG,
  KB_RWIN_FLAG,
  KB_SCROLOCK_FLAG,
  KB_SHIFT_FLAG,
  KEY_0,
  KEY_0_PAD,
  KEY_A,
  KEY_COMMAND,
  KEY_ESC,
  KEY_MODIFIERS,
  KEY_SCRLOCK,
} from './keys.ts';

/** What the keys from KEY_ESC to KEY_SPACE type, without and with Shift. */
const PLAIN = "\x1b`-=\b\t[]\r;'\\\0,./ ";
const SHIFTED = '\x1b~_+\b\0{}\r:"|\0<>? ';

/** The bit of `key_shifts` for each key from KEY_MODIFIERS on. AltGr has none. */
const MODIFIER_FLAGS = [
  KB_SHIFT_FLAG,
  KB_SHIFT_FLAG,
  KB_CTRL_FLAG,
  KB_CTRL_FLAG,
  KB_ALT_FLAG,
  0,
  KB_LWIN_FLAG,
  KB_RWIN_FLAG,
  KB_MENU_FLAG,
  KB_SCROLOCK_FLAG,
  KB_NUMLOCK_FLAG,
  KB_CAPSLOCK_FLAG,
];

/** The bit of `key_shifts` that a key stands for, or `undefined` for a key that goes in the buffer. */
export function modifierFlag(scancode: number): number | undefined {
  if (scancode === KEY_COMMAND) return KB_COMMAND_FLAG;
  return scancode >= KEY_MODIFIERS ? MODIFIER_FLAGS[scancode - KEY_MODIFIERS] : undefined;
}

export function isLockKey(scancode: number): boolean {
  return scancode >= KEY_SCRLOCK;
}

/** The character that a key types under these `key_shifts`, or 0. */
export function characterOf(scancode: number, shifts: number): number {
  const shifted = shifts & KB_SHIFT_FLAG;
  if (shifts & KB_ALT_FLAG || scancode < KEY_A) return 0;
  if (scancode < KEY_0) return scancode - KEY_A + (shifts & KB_CTRL_FLAG ? 1 : shifted ? 0x41 : 0x61);
  if (scancode < KEY_0_PAD) return (shifted ? ')!@#$%^&*(' : '0123456789').charCodeAt(scancode - KEY_0);
  return (shifted ? SHIFTED : PLAIN).charCodeAt(scancode - KEY_ESC) || 0;
}
