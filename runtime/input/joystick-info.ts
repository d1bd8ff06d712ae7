// The shape of `joy`.

/** For `install_joystick`: whatever is there. */
export const JOY_TYPE_AUTODETECT = -1;
/** For `install_joystick`: no particular driver. */
export const JOY_TYPE_NONE = 0;

/** The size of `joy`. */
export const MAX_JOYSTICKS = 8;
/** The size of a joystick's `stick`. */
export const MAX_JOYSTICK_STICKS = 5;
/** The size of a stick's `axis`. */
export const MAX_JOYSTICK_AXIS = 3;
/** The size of a joystick's `button`. */
export const MAX_JOYSTICK_BUTTONS = 32;

/** A joystick or stick reports `d1` and `d2`. */
export const JOYFLAG_DIGITAL = 1;
/** A joystick or stick reports `pos`. */
export const JOYFLAG_ANALOGUE = 2;
/** Another spelling of `JOYFLAG_ANALOGUE`. */
export const JOYFLAG_ANALOG = 2;
/** A stick would report `d1` and `d2` once calibrated. */
export const JOYFLAG_CALIB_DIGITAL = 4;
/** A stick would report `pos` once calibrated. */
export const JOYFLAG_CALIB_ANALOGUE = 8;
/** Another spelling of `JOYFLAG_CALIB_ANALOGUE`. */
export const JOYFLAG_CALIB_ANALOG = 8;
/** A joystick or stick needs calibrating. */
export const JOYFLAG_CALIBRATE = 16;
/** A stick's `pos` runs from -128 to 128. */
export const JOYFLAG_SIGNED = 32;
/** A stick's `pos` runs from 0 to 255. */
export const JOYFLAG_UNSIGNED = 64;

/** One axis of a stick: its position, and whether it is pushed to the low (`d1`) or high (`d2`) end. */
export interface JOYSTICK_AXIS_INFO {
  pos: number;
  d1: number;
  d2: number;
  name: string;
}

/** One stick of a joystick. Its first `num_axis` axes are real. */
export interface JOYSTICK_STICK_INFO {
  flags: number;
  num_axis: number;
  readonly axis: readonly JOYSTICK_AXIS_INFO[];
  name: string;
}

/** One button of a joystick: `b` is set while it is held. */
export interface JOYSTICK_BUTTON_INFO {
  b: number;
  name: string;
}

/** One joystick. Its first `num_sticks` sticks and `num_buttons` buttons are real. */
export interface JOYSTICK_INFO {
  flags: number;
  num_sticks: number;
  num_buttons: number;
  readonly stick: readonly JOYSTICK_STICK_INFO[];
  readonly button: readonly JOYSTICK_BUTTON_INFO[];
}

export function unusedJoystick(): JOYSTICK_INFO {
  const name = 'unused';
  const axes = (): JOYSTICK_AXIS_INFO[] =>
    Array.from({ length: MAX_JOYSTICK_AXIS }, () => ({ pos: 0, d1: 0, d2: 0, name }));
  return {
    flags: 0,
    num_sticks: 0,
    num_buttons: 0,
    stick: Array.from({ length: MAX_JOYSTICK_STICKS }, () => ({ flags: 0, num_axis: 0, axis: axes(), name })),
    button: Array.from({ length: MAX_JOYSTICK_BUTTONS }, () => ({ b: 0, name })),
  };
}
