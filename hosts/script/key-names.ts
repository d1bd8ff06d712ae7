import * as keys from '../../runtime/input/keys.ts';

const allegroNames = Object.entries(keys)
  .filter(([name]) => name.startsWith('KEY_') && name !== 'KEY_MAX' && name !== 'KEY_MODIFIERS')
  .map(([name, scancode]): [string, number] => [name.slice('KEY_'.length), scancode]);

/** The scancode for each name that a script may use. NONE types a character that has no key. */
export const SCANCODES: ReadonlyMap<string, number> = new Map([
  ...allegroNames,
  ['SHIFT', keys.KEY_LSHIFT],
  ['CTRL', keys.KEY_LCONTROL],
  ['NONE', 0],
]);
