// Who has the input focus, and where Tab and the arrows take it.

import { type Flag, type Ref, ord } from '../../runtime/core/types.ts';
import type { KeyPress } from '../../runtime/input/key-buffer.ts';
import { KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_TAB, KEY_UP } from '../../runtime/input/keys.ts';
import { videoVariables } from '../../runtime/video/variables.ts';
import {
  D_GOTFOCUS,
  D_O_K,
  D_WANTFOCUS,
  MSG_DRAW,
  MSG_GOTFOCUS,
  MSG_LOSTFOCUS,
  MSG_WANTFOCUS,
} from '../constants.ts';
import type { Area } from '../geometry.ts';
import { checkDialog } from '../misuse.ts';
import { type DIALOG, type DIALOG_PLAYER, objectsOf, takesInput, truncateFields } from '../structs.ts';
import { object_message } from './messages.ts';

/** How much more a pixel across an arrow's direction counts than one along it. */
const SIDEWAYS_COST = 8;

type Focus = Pick<DIALOG_PLAYER, 'dialog' | 'focus_obj'>;

/** The index of the object that has the focus, or -1. */
export function find_dialog_focus(dialog: DIALOG[]): number {
  checkDialog(dialog, 'find_dialog_focus');
  return objectsOf(dialog).findIndex((d) => d.flags & D_GOTFOCUS);
}

/** Moves the focus to an object if it wants it. With `force`, a refusal still takes it from its holder. */
export function offerFocus(focus: Focus, index: number, force = false): number {
  const { dialog } = focus;
  if (index === focus.focus_obj || (index >= 0 && !takesInput(dialog[index]))) return D_O_K;
  let answers = index >= 0 ? object_message(dialog[index], MSG_WANTFOCUS, 0) : D_O_K;
  const taker = answers & D_WANTFOCUS ? dialog[index] : undefined;
  if (!taker && !force) return answers;
  answers &= ~D_WANTFOCUS;

  if (focus.focus_obj >= 0) {
    const holder = dialog[focus.focus_obj];
    const parting = object_message(holder, MSG_LOSTFOCUS, 0);
    if (parting & D_WANTFOCUS && !taker) return D_O_K;
    holder.flags &= ~D_GOTFOCUS;
    answers |= (parting & ~D_WANTFOCUS) | object_message(holder, MSG_DRAW, 0);
  }
  focus.focus_obj = taker ? index : -1;
  if (!taker) return answers;
  taker.flags |= D_GOTFOCUS;
  return answers | object_message(taker, MSG_GOTFOCUS, 0) | object_message(taker, MSG_DRAW, 0);
}

/**
 * Offers the focus to object `obj`, and keeps the holder's index in `focus_obj`. With `force`, the holder
 * is asked to give it up even if `obj` does not want it.
 */
export function offer_focus(dialog: DIALOG[], obj: number, focus_obj: Ref<number>, force: Flag): number {
  const focus = { dialog, focus_obj: focus_obj.value | 0 };
  checkDialog(dialog, 'offer_focus', obj | 0, 'obj');
  checkDialog(dialog, 'offer_focus', focus.focus_obj);
  const answers = offerFocus(focus, obj | 0, Boolean(force));
  focus_obj.value = focus.focus_obj;
  return answers;
}

/** The distance between the nearest pixels of two stretches of an axis, or 0 if they overlap. */
function gap(start: number, length: number, otherStart: number, otherLength: number): number {
  const before = start - (otherStart + otherLength - 1);
  return before > 0 ? before : Math.max(otherStart - (start + length - 1), 0);
}

function transposed({ x, y, w, h }: Area): Area {
  return { x: y, y: x, w: h, h: w };
}

/** How far `to` is from `from` going right (1) or left (-1). What is not ahead lies a whole `lap` further. */
function travel(from: Area, to: Area, direction: number, lap: number): number {
  const isAhead = direction > 0 ? to.x >= from.x + from.w : to.x + to.w <= from.x;
  const along = gap(from.x, from.w, isAhead ? to.x : to.x + direction * lap, to.w);
  return along + SIDEWAYS_COST * gap(from.y, from.h, to.y, to.h);
}

/** How far each object is from the focus, in the order that a key goes through them. */
function distances(objects: DIALOG[], current: number, { char, scancode }: KeyPress): number[] {
  if (current < 0) return objects.map((_, i) => i);
  if (scancode === KEY_TAB) {
    const direction = char === ord('\t') ? 1 : -1;
    return objects.map((_, i) => (direction * (i - current) + objects.length) % objects.length);
  }
  objects.forEach(truncateFields);
  const from = objects[current];
  const direction = scancode === KEY_RIGHT || scancode === KEY_DOWN ? 1 : -1;
  return scancode === KEY_LEFT || scancode === KEY_RIGHT
    ? objects.map((to) => travel(from, to, direction, videoVariables.SCREEN_W))
    : objects.map((to) => travel(transposed(from), transposed(to), direction, videoVariables.SCREEN_H));
}

/** If the key is Tab or an arrow, gives the focus to the nearest object that will have it. */
export function moveFocus(focus: Focus, key: KeyPress): number {
  if (![KEY_TAB, KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN].includes(key.scancode)) return D_O_K;
  const current = focus.focus_obj;
  const distance = distances(objectsOf(focus.dialog), current, key);
  let answers = D_O_K;
  for (const index of [...distance.keys()].sort((a, b) => distance[a] - distance[b])) {
    answers |= offerFocus(focus, index);
    if (focus.focus_obj !== current) break;
  }
  return answers;
}
