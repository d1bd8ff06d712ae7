// A stock proc is a table of handlers, one for each message that it cares about.

import { D_O_K, D_REDRAWME, D_WANTFOCUS, MSG_DRAW, MSG_IDLE, MSG_START } from '../constants.ts';
import { control_state, isLockedOut } from '../controls/state.ts';
import { passive } from '../dialog/doze.ts';
import { type DIALOG, type DIALOG_PROC, truncateFields } from '../structs.ts';
import { skin } from '../theme/skin.ts';

/** The names of the handlers, in the order of the messages from `MSG_START` on. */
const MESSAGES = [
  'start',
  'end',
  'draw',
  'click',
  'doubleClick',
  'key',
  'char',
  'unicodeChar',
  'unusedChar',
  'wantFocus',
  'gotFocus',
  'lostFocus',
  'gotMouse',
  'lostMouse',
  'idle',
  'radio',
  'wheel',
] as const;

/** Handles one message. No answer is `D_O_K`. */
type Handler = (d: DIALOG, c: number, msg: number) => number | void;

type Handlers = { [Name in (typeof MESSAGES)[number]]?: Handler };

const skinnedStates = /* @__PURE__ */ new WeakMap<DIALOG, number>();

/** A skin shows every state, so under one a control is redrawn whenever its state has changed. */
function redrawIfStateChanged(d: DIALOG): number {
  const state = control_state(d);
  const isChanged = state !== skinnedStates.getOrInsert(d, state);
  skinnedStates.set(d, state);
  return isChanged ? D_REDRAWME : D_O_K;
}

export function acceptFocus(): number {
  return D_WANTFOCUS;
}

/** Makes a proc of its handlers. Messages that have none go to `parent`. */
export function stockProc(name: string, handlers: Handlers, parent?: DIALOG_PROC): DIALOG_PROC {
  const table = MESSAGES.map((message) => handlers[message]);
  const proc: DIALOG_PROC = (msg, d, c) => {
    if (skin && msg === MSG_IDLE && handlers.wantFocus) return redrawIfStateChanged(d);
    const handler = table[msg - MSG_START];
    if (!handler) return parent ? parent(msg, d, c) : D_O_K;
    if (isLockedOut(d, msg)) return D_O_K;
    truncateFields(d);
    const painter = msg === MSG_DRAW ? skin?.procs[name] : undefined;
    if (!painter) return handler(d, c | 0, msg) ?? D_O_K;
    skinnedStates.set(d, control_state(d));
    painter(d);
    return D_O_K;
  };
  return passive(Object.defineProperty(proc, 'name', { value: name }));
}
