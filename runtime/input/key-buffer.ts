// The queue of typed keys that `readkey` takes from, and the program's filters on it.

import { inputVariables } from './variables.ts';

export interface KeyPress {
  readonly char: number;
  readonly scancode: number;
}

/** Presses past this many are dropped. */
export const KEY_BUFFER_SIZE = 63;

export const keyBuffer: KeyPress[] = [];

/** A press as `readkey` gives it. A character that does not fit its byte becomes `^`. */
export function packKey({ char, scancode }: KeyPress): number {
  return (char <= 0xff ? char : 0x5e) | (scancode << 8);
}

export function unpackKey(packed: number): KeyPress {
  return { char: packed & 0xff, scancode: packed >> 8 };
}

function filter(press: KeyPress): KeyPress | undefined {
  const { keyboard_ucallback, keyboard_callback } = inputVariables;
  if (keyboard_ucallback) {
    const scancode = { value: press.scancode };
    const char = keyboard_ucallback(press.char, scancode) | 0;
    return char || scancode.value ? { char, scancode: scancode.value } : undefined;
  }
  if (!keyboard_callback) return press;
  const answer = keyboard_callback(packKey(press)) | 0;
  if (!answer) return undefined;
  return answer === packKey(press) ? press : unpackKey(answer);
}

export function bufferKey(press: KeyPress): void {
  const kept = filter(press);
  if (kept && keyBuffer.length < KEY_BUFFER_SIZE)
    keyBuffer.push({ char: kept.char, scancode: kept.scancode & 0xff });
}
