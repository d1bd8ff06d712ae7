import { rest } from '../../runtime/time/rest.ts';
import type { DIALOG_PROC } from '../structs.ts';
import { stockProc } from './stock.ts';

/** An invisible object that rests for a millisecond whenever the dialog is idle. */
export const d_yield_proc: DIALOG_PROC = /* @__PURE__ */ stockProc('d_yield_proc', { idle: () => rest(1) });
