import { KEY_A, KEY_MODIFIERS } from '../../../runtime/input/keys.ts';

const numbered = (prefix: string, from: number, count: number): string[] =>
  Array.from({ length: count }, (_, i) => prefix + (from + i));

/** The DOM's name for each key, in scancode order from KEY_A. */
const ORDINARY_KEYS = [
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`),
  ...numbered('Digit', 0, 10),
  ...numbered('Numpad', 0, 10),
  ...numbered('F', 1, 12),
  ...`Escape Backquote Minus Equal Backspace Tab BracketLeft BracketRight Enter Semicolon Quote Backslash
    IntlBackslash Comma Period Slash Space Insert Delete Home End PageUp PageDown ArrowLeft ArrowRight
    ArrowUp ArrowDown NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadDecimal NumpadEnter
    PrintScreen Pause IntlRo IntlYen KanaMode Convert NonConvert`.split(/\s+/),
];

/** Likewise, from KEY_MODIFIERS. */
const MODIFIER_KEYS = `ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight
  ContextMenu ScrollLock NumLock CapsLock`.split(/\s+/);

/** The scancode of each `KeyboardEvent.code`. Both name a key by its place, whatever the layout. */
export const SCANCODES_BY_CODE: ReadonlyMap<string, number> = new Map([
  ...ORDINARY_KEYS.map((code, i) => [code, KEY_A + i] as const),
  ...MODIFIER_KEYS.map((code, i) => [code, KEY_MODIFIERS + i] as const),
]);
