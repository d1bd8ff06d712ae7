// A joystick's calibration, as a configuration keeps it. Gamepads need none, so only the type is stored.

import { install_joystick, remove_joystick } from '../input/joystick.ts';
import { pop_config_state, push_config_state, set_config_file } from './sources.ts';
import { get_config_id, set_config_id } from './values.ts';

const NO_DRIVER = 0;

function inFile<Result>(filename: string | null, work: () => Result): Result {
  if (filename === null) return work();
  push_config_state();
  set_config_file(filename);
  const result = work();
  pop_config_state();
  return result;
}

/** Notes in a file, or with `null` in the current configuration, that the joystick is set up. Gives 0. */
export function save_joystick_data(filename: string | null): number {
  inFile(filename, () => set_config_id('joystick', 'joytype', NO_DRIVER));
  return 0;
}

/** Installs the joystick if `save_joystick_data` wrote to that file. Gives 0, or -1 if it did not. */
export function load_joystick_data(filename: string | null): number {
  remove_joystick();
  const type = inFile(filename, () => get_config_id('joystick', 'joytype', -1));
  return type < 0 ? -1 : install_joystick(type);
}
