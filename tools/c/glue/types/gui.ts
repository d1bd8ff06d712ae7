// Dialogs and menus, as views of C's arrays. Importing this file teaches the GUI to follow C's pointers.

import { useAddressReader } from '../../../../gui/pointers.ts';
import { useStandardDialogs } from '../../../../gui/standard/show.ts';
import type { DIALOG, DIALOG_PLAYER, DIALOG_PROC, ListGetter, MENU } from '../../../../gui/structs.ts';
import type { GUI_THEME } from '../../../../gui/theme/colors.ts';
import { release } from '../../../../runtime/core/heap.ts';
import type { Ref } from '../../../../runtime/core/types.ts';
import * as layouts from '../layouts.ts';
import { allocateZeros } from '../memory.ts';
import { bitmap } from './bitmap.ts';
import { type CallbackType, callback } from './callback.ts';
import { type Conversion, type Reading, type Storage, bytes, int, intRef } from './conversion.ts';
import { font } from './font.ts';
import { Handles, SharedStructs, writeFields } from './structs.ts';
import { readText, text, textRef, writeText } from './text.ts';

/** Room for the longest path that the file selector can edit. */
const EDIT_BUFFER_SIZE = 8192;

/** C's arrays have no length, so each item is added when it is first asked for. */
function arraysOf<Item extends object>(
  items: () => SharedStructs<Item>,
  size: number,
): Conversion<Item[] | null> {
  const arrays = new Map<number, Item[]>();
  function endlessArray(address: number): Item[] {
    const array: Item[] = [];
    const filler = new Proxy(Array.prototype, {
      get(methods, key) {
        if (typeof key !== 'string' || !/^\d+$/.test(key)) return Reflect.get(methods, key) as unknown;
        return (array[Number(key)] = items().from(address + Number(key) * size)!);
      },
    });
    return Object.setPrototypeOf(array, filler) as Item[];
  }
  return {
    from: (address) => (address ? arrays.getOrInsertComputed(address, endlessArray) : null),
    to: (array) => items().to(array?.[0] ?? null),
  };
}

const action = callback<() => number>(int, []);
const sliderCallback = callback<(dp3: unknown, d2: number) => number>(int, [int, int]);
const listGetter = callback<ListGetter>(text, [int, intRef]);

/** A `dp` reads as an address. The standard dialogs also write texts and getters to it. */
const pointer: Conversion<unknown> = {
  from: (address) => address,
  to(value) {
    if (typeof value === 'function') return listGetter.to(value as ListGetter);
    return typeof value === 'string' ? text.to(value) : Number(value);
  },
};

export const dialogProc: CallbackType<DIALOG_PROC> = callback<DIALOG_PROC>(
  int,
  [int, { from: (address: number) => dialogObject.from(address) }, int],
  (target) => (msg, d, c) => target(msg, dialogObject.to(d), c) | 0,
);

const DIALOG_TYPES = { proc: dialogProc, dp: pointer, dp2: pointer, dp3: pointer };

export const dialogObject: SharedStructs<DIALOG> = new SharedStructs(layouts.DIALOG, DIALOG_TYPES);
export const dialog: Conversion<DIALOG[] | null> = arraysOf(() => dialogObject, layouts.DIALOG.size);
export const dialogPlayer: SharedStructs<DIALOG_PLAYER> = new SharedStructs(layouts.DIALOG_PLAYER, {
  dialog,
});

export const menu: Conversion<MENU[] | null> = arraysOf(() => menuItem, layouts.MENU.size);
export const menuItem: SharedStructs<MENU> = new SharedStructs(layouts.MENU, {
  text,
  proc: action,
  child: menu,
});
export const menuPlayer: Handles<object> = new Handles('MENU_PLAYER');

export const theme: Reading<GUI_THEME | null> = new SharedStructs<GUI_THEME>(layouts.GUI_THEME);
export const wholeTheme: Storage<GUI_THEME> = {
  save: (address, colors) => writeFields(address, layouts.GUI_THEME, colors),
};

/** Has a text that the library edits live in a buffer of C's for a while. */
function lendBuffer(ref: Ref<string>, loans: DisposableStack): number {
  const own = Object.getOwnPropertyDescriptor(ref, 'value')!;
  const address = loans.adopt(
    writeText(allocateZeros(EDIT_BUFFER_SIZE), ref.value, EDIT_BUFFER_SIZE),
    release,
  );
  Object.defineProperties(ref, Object.getOwnPropertyDescriptors(textRef.from(address)));
  loans.defer(() => (Object.defineProperty(ref, 'value', own).value = readText(address)));
  return address;
}

/** Copies one of the library's own dialogs to where a program's replacement procs can work on it. */
function lendDialog(objects: DIALOG[]): DIALOG[] & Disposable {
  const { size } = layouts.DIALOG;
  const loans = new DisposableStack();
  const address = loans.adopt(allocateZeros((objects.length + 1) * size), release);
  for (const [index, d] of objects.entries()) {
    const dp = d.dp && typeof d.dp === 'object' ? lendBuffer(d.dp as Ref<string>, loans) : (d.dp as unknown);
    writeFields(address + index * size, layouts.DIALOG, { ...d, dp }, DIALOG_TYPES);
  }
  const views = objects.map((_, index) => dialog.from(address)![index]);
  return Object.assign(dialog.from(address)!, views, { [Symbol.dispose]: () => loans.dispose() });
}

useStandardDialogs(lendDialog);
useAddressReader({
  text: readText,
  writeText,
  bitmap: (address) => bitmap.from(address)!,
  font: (address) => font.from(address)!,
  action: (address) => action.from(address)!,
  sliderCallback: (address) => sliderCallback.from(address)!,
  listGetter: (address) => listGetter.from(address)!,
  selection: (address) => bytes.from(address)!,
  menu: (address) => menu.from(address)!,
});
