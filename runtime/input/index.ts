export {
  MOUSE_CURSOR_ALLEGRO,
  MOUSE_CURSOR_ARROW,
  MOUSE_CURSOR_BUSY,
  MOUSE_CURSOR_EDIT,
  MOUSE_CURSOR_NONE,
  MOUSE_CURSOR_QUESTION,
  select_mouse_cursor,
  set_mouse_cursor_bitmap,
} from './cursors.ts';
export {
  JOYFLAG_ANALOG,
  JOYFLAG_ANALOGUE,
  JOYFLAG_CALIBRATE,
  JOYFLAG_CALIB_ANALOG,
  JOYFLAG_CALIB_ANALOGUE,
  JOYFLAG_CALIB_DIGITAL,
  JOYFLAG_DIGITAL,
  JOYFLAG_SIGNED,
  JOYFLAG_UNSIGNED,
  type JOYSTICK_AXIS_INFO,
  type JOYSTICK_BUTTON_INFO,
  type JOYSTICK_INFO,
  type JOYSTICK_STICK_INFO,
  JOY_TYPE_AUTODETECT,
  JOY_TYPE_NONE,
  MAX_JOYSTICKS,
  MAX_JOYSTICK_AXIS,
  MAX_JOYSTICK_BUTTONS,
  MAX_JOYSTICK_STICKS,
} from './joystick-info.ts';
export {
  calibrate_joystick,
  calibrate_joystick_name,
  initialise_joystick,
  install_joystick,
  joy,
  poll_joystick,
  remove_joystick,
} from './joystick.ts';
export * from './key-names.ts';
export {
  install_keyboard,
  key,
  keyboard_needs_poll,
  poll_keyboard,
  remove_keyboard,
  set_keyboard_rate,
  set_leds,
} from './keyboard.ts';
export * from './keys.ts';
export {
  MOUSE_FLAG_LEFT_DOWN,
  MOUSE_FLAG_LEFT_UP,
  MOUSE_FLAG_MIDDLE_DOWN,
  MOUSE_FLAG_MIDDLE_UP,
  MOUSE_FLAG_MOVE,
  MOUSE_FLAG_MOVE_W,
  MOUSE_FLAG_MOVE_Z,
  MOUSE_FLAG_RIGHT_DOWN,
  MOUSE_FLAG_RIGHT_UP,
} from './mouse-state.ts';
export * from './mouse.ts';
export {
  disable_hardware_cursor,
  enable_hardware_cursor,
  set_mouse_sprite,
  set_mouse_sprite_focus,
  show_mouse,
  show_os_cursor,
} from './pointer.ts';
export {
  clear_keybuf,
  install_keyboard_hooks,
  keypressed,
  readkey,
  simulate_keypress,
  simulate_ukeypress,
  ureadkey,
} from './read-key.ts';
export * from './scare.ts';
export {
  freeze_mouse_flag,
  key_led_flag,
  key_shifts,
  keyboard_callback,
  keyboard_lowlevel_callback,
  keyboard_ucallback,
  mouse_b,
  mouse_callback,
  mouse_pos,
  mouse_sprite,
  mouse_w,
  mouse_x,
  mouse_x_focus,
  mouse_y,
  mouse_y_focus,
  mouse_z,
  num_joysticks,
  three_finger_flag,
} from './variables.ts';
