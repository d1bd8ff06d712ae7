// Errors for dialogs and menus that would crash C.

import { BITMAP } from '../runtime/bitmap/bitmap.ts';
import { players } from './dialog/session.ts';
import { type DIALOG, objectsOf } from './structs.ts';

export function describe(value: unknown): string {
  if (value instanceof BITMAP) return value.depth ? 'a BITMAP' : 'a destroyed BITMAP';
  if (value === null || value === undefined || typeof value === 'number') return String(value);
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** An error that names an object by its proc and its index in the open dialog that holds it. */
export function badObject(d: DIALOG, problem: string): Error {
  const index = players.map(({ dialog }) => objectsOf(dialog).indexOf(d)).findLast((found) => found >= 0);
  const object = index === undefined ? 'an object outside any open dialog' : `object ${index}`;
  return new Error(`${d.proc?.name || 'dialog proc'}: in ${object}, ${problem}`);
}

/** Throws in the name of `call` unless `dialog` is an array of objects and `index` is one of them or negative. */
export function checkDialog(dialog: DIALOG[], call: string, index = -1, role = 'focus_obj'): void {
  if (!Array.isArray(dialog))
    throw new Error(`${call}: the dialog is ${describe(dialog)}; pass an array of DIALOG`);
  const objects = objectsOf(dialog);
  const broken = objects.findIndex(({ proc }) => typeof proc !== 'function');
  if (broken >= 0) {
    throw new Error(
      `${call}: in object ${broken}, proc is ${describe(objects[broken].proc)}; set it to a function`,
    );
  }
  if (index >= objects.length) {
    throw new Error(
      `${call}: ${role} is ${index}, but the dialog has ${objects.length} objects; pass the index of one, or -1`,
    );
  }
}
