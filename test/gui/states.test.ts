import {
  CS_BOUND,
  CS_DISABLED,
  CS_FOCUSED,
  CS_HOVER,
  CS_LOCKED,
  DIALOG,
  D_DISABLED,
  D_EXIT,
  D_O_K,
  D_SELECTED,
  FALSE,
  KEY_BACKSPACE,
  KEY_END,
  KEY_ENTER,
  KEY_SPACE,
  KEY_TAB,
  MSG_CLICK,
  MSG_DRAW,
  MSG_KEY,
  TRUE,
  clear_to_color,
  control_state,
  d_button_proc,
  d_radio_proc,
  d_clear_proc,
  d_yield_proc,
  default_gui_theme,
  do_dialog,
  find_dialog_focus,
  getpixel,
  line,
  makecol,
  object_message,
  scare_mouse,
  screen,
  set_control_locked,
  set_gui_theme,
  track_control,
  unscare_mouse,
} from 'mode13h';
import { beforeEach, describe, expect, test } from 'vitest';
import { CONTROLS, button } from './controls.ts';
import {
  click,
  during,
  moveAway,
  moveOnto,
  moveTo,
  pixels,
  press,
  release,
  tap,
  turnWheel,
  type,
  use,
  useScreen,
} from './user.ts';

const HOVER_BOUND = CS_HOVER | CS_BOUND;
const mouseState = (d: DIALOG) => control_state(d) & HOVER_BOUND;
const isOn = (d: DIALOG) => (d.flags & D_SELECTED) !== 0;

useScreen();

describe.each([
  ['by default', null],
  ['under a theme', default_gui_theme],
])('%s', (_, theme) => {
  beforeEach(() => set_gui_theme(theme));

  test('Normal goes to Hover and back', () => {
    const d = button();
    use([d], function* () {
      expect(control_state(d)).toBe(0);
      yield* moveOnto(d);
      expect(mouseState(d)).toBe(CS_HOVER);
      yield* moveAway();
      expect(control_state(d)).toBe(0);
    });
  });

  test('a press makes Hover HoverBound and focuses, and only the release triggers', () => {
    const d = button({ flags: D_EXIT });
    const closer = during(
      () => do_dialog([DIALOG(d_clear_proc), d], -1),
      function* () {
        yield* moveOnto(d);
        yield* press();
        expect(control_state(d)).toBe(HOVER_BOUND | CS_FOCUSED);
        yield* release();
      },
    );
    expect(closer).toBe(1);
  });

  test('HoverBound goes to Bound and back, and still triggers', () => {
    const d = button();
    use([d], function* () {
      yield* moveOnto(d);
      yield* press();
      yield* moveAway();
      expect(mouseState(d)).toBe(CS_BOUND);
      yield* moveOnto(d);
      expect(mouseState(d)).toBe(HOVER_BOUND);
      yield* release();
      expect([mouseState(d), isOn(d)]).toEqual([CS_HOVER, true]);
    });
  });

  test('a release while Bound cancels, and no other control is hovered until then', () => {
    const [d, other] = [button({ flags: D_EXIT }), button({ y: 100 })];
    use([d, other], function* () {
      yield* moveOnto(d);
      yield* press();
      yield* moveOnto(other);
      expect([d, other].map(mouseState)).toEqual([CS_BOUND, 0]);
      yield* release();
      expect([d, other].map(mouseState)).toEqual([0, CS_HOVER]);
      expect([d, other].map(isOn)).toEqual([false, false]);
    });
  });

  test('a slider stays bound and follows the mouse outside its rectangle', () => {
    const d = CONTROLS.slider();
    use([d], function* () {
      yield* moveOnto(d);
      yield* press();
      expect(mouseState(d)).toBe(HOVER_BOUND);
      yield* moveTo(300, 150);
      expect([mouseState(d), d.d2]).toEqual([CS_BOUND, 100]);
      yield* release();
      expect([mouseState(d), d.d2]).toEqual([0, 100]);
    });
  });

  test('a dragged icon follows the pointer, never leaves HoverBound and leaves no trail', () => {
    const d = CONTROLS.drag();
    const seen = new Set<number>();
    const watcher = DIALOG(() => (seen.add(mouseState(d)), D_O_K));
    line(screen, 0, 0, 319, 199, 9);
    const background = pixels();
    use([d, DIALOG(d_yield_proc), watcher], function* () {
      yield* moveOnto(d);
      yield* press();
      seen.clear();
      yield* moveTo(250, 150);
      expect([d.x, d.y, getpixel(screen, 210, 140)]).toEqual([200, 130, makecol(255, 0, 0)]);
      yield* moveTo(100, 30);
      expect([...seen]).toEqual([HOVER_BOUND]);
      yield* release();
      expect([d.x, d.y, mouseState(d)]).toEqual([50, 10, CS_HOVER]);
    });
    d.x = 1000;
    object_message(d, MSG_DRAW, 0);
    expect(pixels()).toBe(background);
  });

  test('an icon that is dragged from under another leaves nothing behind it', () => {
    const [lower, upper] = [CONTROLS.drag(), DIALOG({ ...CONTROLS.drag(), x: 100, y: 50 })];
    clear_to_color(upper.dp, 9);
    use([lower, upper], function* () {
      for (const [x, y] of [
        [50, 45],
        [150, 60],
      ]) {
        yield* moveTo(x, y);
        yield* press();
        yield* moveTo(x, y + 100);
        yield* release();
      }
      scare_mouse();
      expect(screen.dat.subarray(0, 320 * 100).some(Boolean)).toBe(false);
      unscare_mouse();
    });
  });

  test('Tab goes round the controls, and Enter triggers the focused one', () => {
    const dialog = [button(), button({ y: 100, flags: D_DISABLED }), button({ y: 150 })];
    use(dialog, function* () {
      for (const focused of [0, 2, 0]) {
        yield* tap(KEY_TAB);
        expect(dialog.findIndex((d) => control_state(d) & CS_FOCUSED)).toBe(focused);
      }
      yield* tap(KEY_ENTER);
      expect(dialog.map(isOn)).toEqual([true, false, false]);
    });
  });

  describe.each(Object.entries(CONTROLS))('%s', (_, make) => {
    test('disabled, it is neither hovered nor bound', () => {
      const d = DIALOG({ ...make(), flags: D_DISABLED });
      use([d], function* () {
        yield* moveOnto(d);
        expect(control_state(d)).toBe(CS_DISABLED);
        yield* press();
        expect(control_state(d)).toBe(CS_DISABLED);
        yield* release();
      });
    });

    test.each([0, D_EXIT])(
      'locked, it is hovered and bound but never triggers or changes (flags %i)',
      (flags) => {
        const d = DIALOG({ ...make(), flags, key: '3', locked: true });
        const value = () => [d.x, d.y, d.d1, d.d2, d.dp, isOn(d)];
        use([d], function* () {
          const before = value();
          yield* moveOnto(d);
          yield* press();
          expect(control_state(d)).toBe(HOVER_BOUND | CS_LOCKED | CS_FOCUSED);
          yield* moveAway();
          expect(mouseState(d)).toBe(CS_BOUND);
          yield* moveOnto(d);
          yield* release();
          yield* turnWheel(-1);
          for (const key of [KEY_ENTER, KEY_SPACE, KEY_END, KEY_BACKSPACE]) yield* tap(key);
          yield* type('37');
          expect(value()).toEqual(before);
        });
      },
    );
  });

  test('a locked radio button stays chosen, and so no other of its group can be', () => {
    const radio = (y: number) => DIALOG({ proc: d_radio_proc, x: 10, y, w: 80, h: 12, dp: 'Radio' });
    const [locked, other] = [DIALOG({ ...radio(10), flags: D_SELECTED, locked: true }), radio(30)];
    use([locked, other], function* () {
      yield* moveOnto(other);
      yield* press();
      yield* release();
      expect([isOn(locked), isOn(other)]).toEqual([true, false]);
    });
  });

  test('a custom proc gets it all from track_control', () => {
    const drawn: number[] = [];
    const results: number[] = [];
    const d = button({
      proc(msg, d) {
        if (msg === MSG_DRAW) drawn.push(mouseState(d));
        if (msg === MSG_CLICK) results.push(track_control(d));
        return D_O_K;
      },
    });
    use([d], function* () {
      yield* click(d);
      yield* press();
      yield* moveAway();
      yield* release();
    });
    expect(drawn).toEqual([0, HOVER_BOUND, CS_HOVER, HOVER_BOUND, CS_BOUND, 0]);
    expect(results).toEqual([TRUE, FALSE]);
  });

  test('unlocking a control lets it trigger again', () => {
    const d = button();
    set_control_locked(d, TRUE);
    expect(d_button_proc(MSG_KEY, d, 0)).toBe(D_O_K);
    expect(isOn(d)).toBe(false);
    set_control_locked(d, FALSE);
    d_button_proc(MSG_KEY, d, 0);
    expect(isOn(d)).toBe(true);
  });
});

describe.each([
  ['Allegro is loose', null, true],
  ['a theme is strict', default_gui_theme, false],
])('%s', (_, theme, isLoose) => {
  beforeEach(() => set_gui_theme(theme));

  test('about a press that slides onto a button', () => {
    const d = button();
    use([d], function* () {
      yield* press();
      yield* moveOnto(d);
      expect(mouseState(d)).toBe(isLoose ? HOVER_BOUND : 0);
      yield* release();
      expect(isOn(d)).toBe(isLoose);
    });
  });

  test('about a press that slides off a control which does not track the mouse', () => {
    const [edit, other] = [CONTROLS.edit(), button({ y: 100 })];
    use([edit, other], function* () {
      yield* moveOnto(edit);
      yield* press();
      yield* moveOnto(other);
      expect([edit, other].map(mouseState)).toEqual(isLoose ? [0, HOVER_BOUND] : [CS_BOUND, 0]);
      yield* release();
    });
  });

  test('about the focus coming and going with the pointer', () => {
    const d = button();
    use([d], function* () {
      yield* moveOnto(d);
      expect(find_dialog_focus([d])).toBe(isLoose ? 0 : -1);
      yield* click(d);
      yield* moveAway();
      expect(find_dialog_focus([d])).toBe(isLoose ? -1 : 0);
    });
  });

  test('about Enter on a button that was disabled while it had the focus', () => {
    const d = button();
    use(
      [d],
      function* () {
        d.flags |= D_DISABLED;
        yield* tap(KEY_ENTER);
        expect(isOn(d)).toBe(isLoose);
      },
      0,
    );
  });

  test('about a value that changes before the release', () => {
    const d = CONTROLS.check();
    use([d], function* () {
      yield* moveOnto(d);
      yield* press();
      expect(isOn(d)).toBe(isLoose);
      yield* release();
      expect(isOn(d)).toBe(true);
    });
  });
});
