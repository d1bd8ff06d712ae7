import type { BITMAP } from '../bitmap/bitmap.ts';
import type { Flag, Ref } from '../core/types.ts';

type KeyFilter = (key: number) => number;
type UnicodeKeyFilter = (char: number, scancode: Ref<number>) => number;
type Listener = (value: number) => void;

/** The `KB_*_FLAG` bits of the shift keys that are held and the locks that are on. */
export let key_shifts = 0;
/** Sees each key press as `readkey` would give it, and returns it, another, or 0 to drop it. */
export let keyboard_callback: KeyFilter | null = null;
/** Like `keyboard_callback`, for Unicode. A press is dropped if it leaves both values 0. */
export let keyboard_ucallback: UnicodeKeyFilter | null = null;
/** Hears the scancode of each press, and of each release with 128 added. */
export let keyboard_lowlevel_callback: Listener | null = null;
/** Whether Ctrl+Alt+End would end the program under DOS. It has no effect here. */
export let three_finger_flag = -1;
/** Whether the keyboard's lights follow the lock keys. `set_leds` sets it. */
export let key_led_flag = -1;
/** The pointer's column. */
export let mouse_x = 0;
/** The pointer's row. */
export let mouse_y = 0;
/** How many notches the wheel has turned, away from the user. */
export let mouse_z = 0;
/** The position of the sideways wheel. */
export let mouse_w = 0;
/** The buttons that are held: 1 is left, 2 right and 4 middle. */
export let mouse_b = 0;
/** `mouse_x` in the top 16 bits and `mouse_y` in the bottom 16. */
export let mouse_pos = 0;
/** The pointer's picture, once there is a mouse and a graphics mode. */
export let mouse_sprite: BITMAP = null!;
/** The column of `mouse_sprite` that does the pointing. */
export let mouse_x_focus = 1;
/** The row of `mouse_sprite` that does the pointing. */
export let mouse_y_focus = 1;
/** While set, the pointer stays where it is drawn. */
export let freeze_mouse_flag = 0;
/** Hears each change of the mouse, as `MOUSE_FLAG_*` bits. */
export let mouse_callback: Listener | null = null;
/** How many gamepads have been seen. A browser shows one only after its first press. */
export let num_joysticks = 0;

class InputVariables {
  get key_shifts(): number {
    return key_shifts;
  }
  set key_shifts(value: number) {
    key_shifts = value | 0;
  }
  get keyboard_callback(): KeyFilter | null {
    return keyboard_callback;
  }
  set keyboard_callback(value: KeyFilter | null) {
    keyboard_callback = value;
  }
  get keyboard_ucallback(): UnicodeKeyFilter | null {
    return keyboard_ucallback;
  }
  set keyboard_ucallback(value: UnicodeKeyFilter | null) {
    keyboard_ucallback = value;
  }
  get keyboard_lowlevel_callback(): Listener | null {
    return keyboard_lowlevel_callback;
  }
  set keyboard_lowlevel_callback(value: Listener | null) {
    keyboard_lowlevel_callback = value;
  }
  get three_finger_flag(): number {
    return three_finger_flag;
  }
  set three_finger_flag(value: Flag) {
    three_finger_flag = Number(value) | 0;
  }
  get key_led_flag(): number {
    return key_led_flag;
  }
  set key_led_flag(value: Flag) {
    key_led_flag = Number(value) | 0;
  }
  get mouse_x(): number {
    return mouse_x;
  }
  set mouse_x(value: number) {
    mouse_x = value | 0;
  }
  get mouse_y(): number {
    return mouse_y;
  }
  set mouse_y(value: number) {
    mouse_y = value | 0;
  }
  get mouse_z(): number {
    return mouse_z;
  }
  set mouse_z(value: number) {
    mouse_z = value | 0;
  }
  get mouse_w(): number {
    return mouse_w;
  }
  set mouse_w(value: number) {
    mouse_w = value | 0;
  }
  get mouse_b(): number {
    return mouse_b;
  }
  set mouse_b(value: number) {
    mouse_b = value | 0;
  }
  get mouse_pos(): number {
    return mouse_pos;
  }
  set mouse_pos(value: number) {
    mouse_pos = value | 0;
  }
  get mouse_sprite(): BITMAP {
    return mouse_sprite;
  }
  set mouse_sprite(value: BITMAP) {
    mouse_sprite = value;
  }
  get mouse_x_focus(): number {
    return mouse_x_focus;
  }
  set mouse_x_focus(value: number) {
    mouse_x_focus = value | 0;
  }
  get mouse_y_focus(): number {
    return mouse_y_focus;
  }
  set mouse_y_focus(value: number) {
    mouse_y_focus = value | 0;
  }
  get freeze_mouse_flag(): number {
    return freeze_mouse_flag;
  }
  set freeze_mouse_flag(value: Flag) {
    freeze_mouse_flag = Number(value) | 0;
  }
  get mouse_callback(): Listener | null {
    return mouse_callback;
  }
  set mouse_callback(value: Listener | null) {
    mouse_callback = value;
  }
  get num_joysticks(): number {
    return num_joysticks;
  }
  set num_joysticks(value: number) {
    num_joysticks = value | 0;
  }
}

export const inputVariables: InputVariables = /* @__PURE__ */ new InputVariables();
