// Naming keys to the player. Allegro's tables cover only what is the same on every layout.

import { KEY_MAX } from './keys.ts';

/** In scancode order, with `_` for a space and `?` for a key that goes by its number. */
const NAMES = `(none) A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9
  0_PAD 1_PAD 2_PAD 3_PAD 4_PAD 5_PAD 6_PAD 7_PAD 8_PAD 9_PAD F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
  ESC ? ? ? BACKSPACE TAB ? ? ENTER ? ? BACKSLASH ? ? ? ? SPACE INSERT DEL HOME END PGUP PGDN
  LEFT RIGHT UP DOWN /_PAD *_PAD -_PAD +_PAD DEL_PAD ENTER_PAD PRINT PAUSE ? ? ? ? ? ? ? ? ? =_PAD
  ? ? ? ? ? ? ? ? ? ? ? LSHIFT RSHIFT LCONTROL RCONTROL ALT ALTGR LWIN RWIN MENU SCRLOCK NUMLOCK CAPSLOCK`;

const NAMED_CHARACTERS: Record<string, string> = { ESC: '\x1b', TAB: '\t', ENTER: '\r', SPACE: ' ' };

function nameOf(scancode: number, call: string): string {
  if (scancode < 0 || scancode >= KEY_MAX) throw new Error(`${call}: ${scancode} is not a scancode`);
  const name = NAMES.split(/\s+/)[scancode];
  return name === '?' ? `KEY${scancode}` : name.replace('_', ' ');
}

/** A key's name, such as `"PGUP"`. */
export function scancode_to_name(scancode: number): string {
  return nameOf(scancode | 0, 'scancode_to_name');
}

/** The character that a key types without shifts, or 0 if that depends on the layout. */
export function scancode_to_ascii(scancode: number): number {
  const name = nameOf(scancode | 0, 'scancode_to_ascii').replace(' PAD', '');
  return (name.length === 1 ? name.toLowerCase() : NAMED_CHARACTERS[name])?.charCodeAt(0) ?? 0;
}
