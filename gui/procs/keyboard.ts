import { D_O_K, D_USED_CHAR } from '../constants.ts';
import { pointee } from '../pointers.ts';
import type { DIALOG, DIALOG_PROC } from '../structs.ts';
import { stockProc } from './stock.ts';

function act(d: DIALOG): number {
  return pointee(d, 'dp', 'action')() | 0;
}

/**
 * An invisible shortcut. It calls the function in `dp` when its `key`, or the key whose scancode is `d1` or
 * `d2`, is pressed, and passes on the answer.
 */
export const d_keyboard_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_keyboard_proc', {
  start(d) {
    d.w = d.h = 0;
  },
  key: act,
  unusedChar: (d, key) => (key >> 8 === d.d1 || key >> 8 === d.d2 ? act(d) | D_USED_CHAR : D_O_K),
});
