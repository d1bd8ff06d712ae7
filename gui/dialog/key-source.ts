// Where a dialog's keys come from: the keyboard, and a joystick that stands in for the arrows and Space.

import { FALSE, TRUE, ord } from '../../runtime/core/types.ts';
import { joy, poll_joystick } from '../../runtime/input/joystick.ts';
import type { KeyPress } from '../../runtime/input/key-buffer.ts';
import { KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SPACE, KEY_UP } from '../../runtime/input/keys.ts';
import { keypressed, ureadkey } from '../../runtime/input/read-key.ts';
import { rest } from '../../runtime/time/rest.ts';
import type { DIALOG_PLAYER } from '../structs.ts';

const DEBOUNCE_MS = 20;

function joystickKey(): KeyPress | undefined {
  const { stick, button } = joy[0];
  const [across, down] = stick[0].axis;
  if (across.d1 || across.d2) return { char: 0, scancode: across.d1 ? KEY_LEFT : KEY_RIGHT };
  if (down.d1 || down.d2) return { char: 0, scancode: down.d1 ? KEY_UP : KEY_DOWN };
  return button[0].b || button[1].b ? { char: ord(' '), scancode: KEY_SPACE } : undefined;
}

/** Each push of the joystick counts once. Even with no joystick, a dialog's first turn waits for that. */
function takeJoystickKey(player: DIALOG_PLAYER): KeyPress | undefined {
  const wasPushed = player.joy_on;
  if (wasPushed) rest(DEBOUNCE_MS);
  poll_joystick();
  const key = joystickKey();
  player.joy_on = key ? TRUE : FALSE;
  if (wasPushed && !key) rest(DEBOUNCE_MS);
  return wasPushed ? undefined : key;
}

function takeTypedKey(): KeyPress | undefined {
  if (!keypressed()) return undefined;
  const scancode = { value: 0 };
  return { char: ureadkey(scancode), scancode: scancode.value };
}

export function takeKey(player: DIALOG_PLAYER): KeyPress | undefined {
  return takeJoystickKey(player) ?? takeTypedKey();
}
