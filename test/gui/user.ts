// A user at the keyboard and mouse of the tests' own machine.

import {
  type DIALOG,
  GFX_AUTODETECT,
  KEY_ESC,
  allegro_exit,
  allegro_init,
  do_dialog,
  install_int,
  install_keyboard,
  install_mouse,
  install_timer,
  ord,
  position_mouse,
  remove_int,
  rest,
  scare_mouse,
  screen,
  set_color_depth,
  set_gfx_mode,
  set_gui_theme,
  unscare_mouse,
} from 'mode13h';
import { beforeEach } from 'vitest';
import type { InputEvent } from '../../runtime/core/events.ts';
import { host } from '../../runtime/core/host.ts';

/** What a user does. Each `yield` lets so many milliseconds pass, or long enough for the GUI to settle. */
export type Actions = Generator<number | void, void>;

const SETTLE_MS = 400;
const SPOT_FOR_NOTHING = [300, 190] as const;

const events: InputEvent[] = [];
host.takeEvent = () => events.shift();
host.wait = (now, until) => (events.length > 0 ? now + 1 : until);

/** Gives each test a fresh 320x200 screen, with the pointer in an empty corner. */
export function useScreen(depth = 8): void {
  beforeEach(() => {
    allegro_init();
    install_keyboard();
    install_mouse();
    install_timer();
    set_color_depth(depth);
    set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
    position_mouse(...SPOT_FOR_NOTHING);
    return () => {
      events.push({ kind: 'button', button: 1, down: false });
      rest(1);
      set_gui_theme(null);
      allegro_exit();
    };
  });
}

export function* moveTo(x: number, y: number): Actions {
  events.push({ kind: 'move', x, y });
  yield;
}

export function* moveOnto({ x, y, w, h }: DIALOG): Actions {
  yield* moveTo(x + (w >> 1), y + (h >> 1));
}

export function* moveAway(): Actions {
  yield* moveTo(...SPOT_FOR_NOTHING);
}

export function* press(): Actions {
  events.push({ kind: 'button', button: 1, down: true });
  yield;
}

export function* release(): Actions {
  events.push({ kind: 'button', button: 1, down: false });
  yield;
}

export function* click(d: DIALOG): Actions {
  yield* moveOnto(d);
  yield* press();
  yield* release();
}

export function* turnWheel(notches: number): Actions {
  events.push({ kind: 'wheel', notches });
  yield;
}

export function* tap(scancode: number, char?: number): Actions {
  events.push({ kind: 'key', scancode, down: true, char });
  events.push({ kind: 'key', scancode, down: false });
  yield;
}

export function* type(text: string): Actions {
  for (const char of text) yield* tap(0, ord(char));
}

/** Runs a call that blocks, while the user acts. The actions must end it, and must all be carried out. */
export function during<Result>(call: () => Result, actions: () => Actions): Result {
  const steps = actions();
  let isDone = false;
  const step = () => {
    if (isDone) throw new Error('The user has finished, but the call has not');
    const { done, value } = steps.next();
    isDone = Boolean(done);
    remove_int(step);
    install_int(step, value ?? SETTLE_MS);
  };
  install_int(step, SETTLE_MS);
  try {
    const result = call();
    if (!steps.next().done) throw new Error('The call ended before the user had finished');
    return result;
  } finally {
    remove_int(step);
  }
}

/** Runs a dialog while the user acts, and then presses Escape. It fails if the dialog closes before that. */
export function use(dialog: DIALOG[], actions: () => Actions, focus = -1): void {
  during(
    () => do_dialog(dialog, focus),
    function* () {
      yield* actions();
      yield* tap(KEY_ESC);
    },
  );
}

/** The screen's pixels, without the pointer. */
export function pixels(): string {
  scare_mouse();
  const bytes = screen.dat.toBase64();
  unscare_mouse();
  return bytes;
}

export function* pushPad(buttons: number, axes: number[]): Actions {
  events.push({ kind: 'pad', pad: 0, buttons, axes });
  yield;
}
