// The calls that change `joy[]`, of which C has a copy.

import * as core from '../../../../runtime/input/joystick.ts';
import { inputVariables } from '../../../../runtime/input/variables.ts';
import { copyJoysticks } from '../types/drivers.ts';

function thenCopy<Result>(result: Result, pads = core.joy.length): Result {
  copyJoysticks(core.joy.slice(0, pads));
  return result;
}

export const install_joystick = (type: number): number => thenCopy(core.install_joystick(type));
export const initialise_joystick = (): number => thenCopy(core.initialise_joystick());
export const remove_joystick = (): void => thenCopy(core.remove_joystick());
export const poll_joystick = (): number => thenCopy(core.poll_joystick(), inputVariables.num_joysticks);
