// The program's window and its desktop.

import { host } from '../core/host.ts';
import type { Flag, Ref } from '../core/types.ts';
import { sprintf } from '../text/format.ts';

/** Shows a `printf`-style message: on standard output when headless, and on the page in a browser. */
export function allegro_message(format: string, ...args: unknown[]): void {
  host.print(sprintf(format, ...args));
}

/** Sets the title of the page. */
export function set_window_title(title: string): void {
  host.setTitle(title);
}

/** Gives -1: a page cannot refuse to be closed, so the callback is never called. */
export function set_close_button_callback(_callback: (() => unknown) | null): number {
  return -1;
}

/** The older name of `set_close_button_callback`. */
export function set_window_close_hook(callback: (() => unknown) | null): void {
  set_close_button_callback(callback);
}

/** Once enabled or disabled the window's close button. As in Allegro 4.4, it does nothing and gives 0. */
export function set_window_close_button(_enable: Flag): number {
  return 0;
}

/** The desktop's colour depth, which is 32 on every machine. */
export function desktop_color_depth(): number {
  return 32;
}

/** The desktop's size, which is 1024x768 on every machine. Gives 0. */
export function get_desktop_resolution(w: Ref<number>, h: Ref<number>): number {
  w.value = 1024;
  h.value = 768;
  return 0;
}
