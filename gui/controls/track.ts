import { FALSE, TRUE } from '../../runtime/core/types.ts';
import { MSG_DRAW, MSG_IDLE } from '../constants.ts';
import { makeDozer } from '../dialog/doze.ts';
import { broadcast_dialog_message, object_message } from '../dialog/messages.ts';
import { isMouseOver, mouseButtons } from '../mouse.ts';
import { type DIALOG, takesInput } from '../structs.ts';
import { guiVariables } from '../variables.ts';
import { bindMouse, control_state } from './state.ts';

/**
 * The one loop that follows a held mouse button, while the dialog goes on animating. `before` and
 * `after` run on either side of each round of `MSG_IDLE`.
 */
export function whileHeld(before?: () => void, after?: () => void): void {
  const doze = makeDozer();
  while (mouseButtons()) {
    before?.();
    broadcast_dialog_message(MSG_IDLE, 0);
    after?.();
    doze(guiVariables.active_dialog ?? []);
  }
}

/**
 * For a proc's `MSG_CLICK`: holds the mouse until it is released, and sends `MSG_DRAW` at each change of
 * `control_state`. It is true if the control is triggered: released under the pointer, and not locked.
 */
export function track_control(d: DIALOG): number {
  let drawn = -1;
  const redraw = (): void => {
    const state = control_state(d);
    if (state !== drawn) object_message(d, MSG_DRAW, 0);
    drawn = state;
  };
  bindMouse(d);
  whileHeld(redraw);
  redraw();
  return isMouseOver(d) && takesInput(d) && !d.locked ? TRUE : FALSE;
}
