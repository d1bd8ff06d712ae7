// The GUI's structs. They are interfaces, so that a view of C memory can stand in for any of them.

import { type Char, type Flag, type Ref, ord } from '../runtime/core/types.ts';
import { D_DIRTY, D_DISABLED, D_HIDDEN } from './constants.ts';

// oxlint-disable-next-line typescript/no-explicit-any -- C's `void *`, which is checked when it is used.
type Pointer = any;

/** Handles a `MSG_*` for an object, and answers with `D_O_K` or other `D_*` bits. */
export type DIALOG_PROC = (msg: number, d: DIALOG, c: number) => number;

/** Gives a list's item at `index`. When `index` is negative, it puts the number of items in `size`. */
export type ListGetter = (index: number, size: Ref<number>) => string | null;

/** Draws the background of a menu. */
export type MenuPainter = (x: number, y: number, w: number, h: number) => void;

/** Draws an item of a menu. `bar` is true in a menu bar, and `sel` if the item is highlighted. */
export type MenuItemPainter = (
  m: MENU,
  x: number,
  y: number,
  w: number,
  h: number,
  bar: number,
  sel: number,
) => void;

/** One object of a dialog. A dialog is an array of these, which ends early at one with no `proc`. */
export interface DIALOG {
  /** What the object is: a stock proc, or the program's own. */
  proc: DIALOG_PROC | null;
  x: number;
  y: number;
  w: number;
  h: number;
  /** The colour of text and lines. */
  fg: number;
  /** The colour behind them. */
  bg: number;
  /** The shortcut: a character's code, or a scancode shifted left by 8. */
  key: number;
  /** `D_EXIT`, `D_SELECTED` and the other flags. */
  flags: number;
  /** A number whose meaning is up to the proc. */
  d1: number;
  /** A second such number. */
  d2: number;
  /** Data whose meaning is up to the proc. */
  dp: Pointer;
  /** More such data. */
  dp2: Pointer;
  /** Yet more. */
  dp3: Pointer;
  /** A locked object can be hovered, held and focused, but never triggers or changes. */
  locked?: Flag;
  /** Shown beside the pointer once it has paused over the object. */
  tooltip?: string | null;
}

/** One item of a menu. A menu is an array of these, which ends early at one whose `text` is `null`. */
export interface MENU {
  /** `&` marks the shortcut, text after a tab goes to the right, and `''` is a dividing line. */
  text: string | null;
  /** Runs when the item is chosen. In a menu bar, its answer goes to the dialog manager. */
  proc: (() => number) | null;
  /** The submenu that the item opens. */
  child: MENU[] | null;
  /** `D_SELECTED` ticks the item, and `D_DISABLED` greys it out. */
  flags: number;
  /** Data for the program. */
  dp: Pointer;
}

/** A dialog that is being run. Object indices are -1 for none. */
export interface DIALOG_PLAYER {
  dialog: DIALOG[];
  /** The object that last asked for something, which in the end is the one that closed the dialog. */
  obj: number;
  /** What objects have asked for and not yet got, as `D_*` answers. */
  res: number;
  /** The object under the pointer. */
  mouse_obj: number;
  /** The object that has the focus. */
  focus_obj: number;
  /** Whether the joystick has to be let go before it counts again. */
  joy_on: number;
  /** Whether a click may still turn out to be a double click. */
  click_wait: number;
  /** The column of that click. */
  mouse_ox: number;
  /** The row of that click. */
  mouse_oy: number;
  /** The position of the wheel that objects were last told of. */
  mouse_oz: number;
  /** The buttons that objects were last told of. */
  mouse_b: number;
}

type DialogFields = Partial<Omit<DIALOG, 'key' | 'd1' | 'd2'> & { key: Char; d1: Flag; d2: Flag }>;

type DialogRow = [
  proc?: DIALOG_PROC | null,
  x?: number,
  y?: number,
  w?: number,
  h?: number,
  fg?: number,
  bg?: number,
  key?: Char,
  flags?: number,
  d1?: Flag,
  d2?: Flag,
  dp?: Pointer,
  dp2?: Pointer,
  dp3?: Pointer,
];

type MenuRow = [
  text?: string | null,
  proc?: MENU['proc'],
  child?: MENU['child'],
  flags?: number,
  dp?: Pointer,
];

/** Makes a dialog object from its fields, by name or in C's order, or copies one. The rest are zero. */
export function DIALOG(...row: DialogRow | [fields: DialogFields]): DIALOG {
  const [proc, x, y, w, h, fg, bg, key, flags, d1, d2, dp, dp2, dp3] = row;
  const isNamed = typeof proc === 'object' && proc !== null;
  const fields = isNamed ? proc : { proc, x, y, w, h, fg, bg, key, flags, d1, d2, dp, dp2, dp3 };
  const int = (value: Flag = 0): number => Number(value) | 0;
  const d: DIALOG = {
    proc: fields.proc ?? null,
    x: int(fields.x),
    y: int(fields.y),
    w: int(fields.w),
    h: int(fields.h),
    fg: int(fields.fg),
    bg: int(fields.bg),
    key: ord(fields.key ?? 0),
    flags: int(fields.flags),
    d1: int(fields.d1),
    d2: int(fields.d2),
    dp: fields.dp ?? null,
    dp2: fields.dp2 ?? null,
    dp3: fields.dp3 ?? null,
  };
  if (isNamed && proc.locked !== undefined) d.locked = proc.locked;
  if (isNamed && proc.tooltip !== undefined) d.tooltip = proc.tooltip;
  return d;
}

/** Makes a menu item from its fields, by name or in C's order, or copies one. The rest are zero. */
export function MENU(...row: MenuRow | [fields: Partial<MENU>]): MENU {
  const [text, proc, child, flags, dp] = row;
  const fields = typeof text === 'object' && text !== null ? text : { text, proc, child, flags, dp };
  return {
    text: fields.text ?? null,
    proc: fields.proc ?? null,
    child: fields.child ?? null,
    flags: (fields.flags ?? 0) | 0,
    dp: fields.dp ?? null,
  };
}

/** Makes whole numbers of the fields that are `int` in C, whatever a program has assigned to them. */
export function truncateFields(d: DIALOG): void {
  d.x |= 0;
  d.y |= 0;
  d.w |= 0;
  d.h |= 0;
  d.d1 |= 0;
  d.d2 |= 0;
}

/** The objects of a dialog, up to its terminating entry if it has one. */
export function objectsOf(dialog: DIALOG[]): DIALOG[] {
  const objects = [];
  for (let i = 0; dialog[i]?.proc; i++) objects.push(dialog[i]);
  return objects;
}

/** Whether an object is neither hidden nor disabled. */
export function takesInput(d: DIALOG): boolean {
  return !(d.flags & (D_HIDDEN | D_DISABLED));
}

/** Whether an object is visible and due to be redrawn. */
export function isDirty(d: DIALOG): boolean {
  return (d.flags & (D_DIRTY | D_HIDDEN)) === D_DIRTY;
}
