// Pictures of a control in each state. Only one control at a time can have the mouse, so each is put into
// its state off the screen, by a make-believe mouse behind the gui_mouse_* hooks.

import {
  type BITMAP,
  CS_BOUND,
  CS_DISABLED,
  CS_FOCUSED,
  CS_HOVER,
  CS_LOCKED,
  DIALOG,
  D_DISABLED,
  D_O_K,
  FALSE,
  MSG_IDLE,
  blit,
  control_state,
  create_bitmap,
  d_clear_proc,
  destroy_bitmap,
  globals,
  gui_bg_color,
  gui_fg_color,
  gui_mouse_b,
  gui_mouse_x,
  gui_mouse_y,
  gui_set_screen,
  init_dialog,
  set_dialog_color,
  shutdown_dialog,
  update_dialog,
} from 'mode13h';
import { CELL } from './catalogue.ts';

const OVER = { x: CELL.w / 2, y: CELL.h / 2 };
const AWAY = { x: CELL.w / 2 + CELL.w, y: CELL.h / 2 };

/** What the mouse does, a move at a time, to leave a control hovered, bound, both or neither. */
function movesFor(state: number): { x: number; y: number; b: number }[] {
  const end = { ...(state & CS_HOVER ? OVER : AWAY), b: state & CS_BOUND ? 1 : 0 };
  return state & CS_BOUND ? [{ ...OVER, b: 0 }, { ...OVER, b: 1 }, end, end] : [end, end];
}

/** Draws a copy of a control in a state, at a point of `sheet`. Says whether the control has that state. */
export function drawSpecimen(sheet: BITMAP, x: number, y: number, control: DIALOG, state: number): boolean {
  const d = DIALOG({
    ...control,
    flags: control.flags | (state & CS_DISABLED ? D_DISABLED : 0),
    locked: state & CS_LOCKED,
  });
  const stage = create_bitmap(CELL.w, CELL.h);
  const moves = movesFor(state);
  let mouse = { ...AWAY, b: 0 };
  let reached: number | undefined;

  const director = (msg: number): number => {
    if (msg !== MSG_IDLE || reached !== undefined) return D_O_K;
    if (moves.length === 0) {
      reached = control_state(d);
      blit(stage, sheet, 0, 0, x, y, CELL.w, CELL.h);
    }
    mouse = moves.shift() ?? { ...mouse, b: 0 };
    return D_O_K;
  };

  const realMouse = { gui_mouse_x, gui_mouse_y, gui_mouse_b };
  Object.assign(globals, {
    gui_mouse_x: () => mouse.x,
    gui_mouse_y: () => mouse.y,
    gui_mouse_b: () => mouse.b,
  });
  gui_set_screen(stage);
  const dialog = [DIALOG(d_clear_proc), d, DIALOG(director)];
  set_dialog_color(dialog, gui_fg_color, gui_bg_color);
  const player = init_dialog(dialog, state & CS_FOCUSED ? 1 : -1);
  // Otherwise the first turn pauses for a joystick to be let go.
  player.joy_on = FALSE;
  while (reached === undefined) update_dialog(player);
  shutdown_dialog(player);
  gui_set_screen(null);
  Object.assign(globals, realMouse);
  destroy_bitmap(stage);
  return (reached & ~CS_FOCUSED) === (state & ~CS_FOCUSED);
}
