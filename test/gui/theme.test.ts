import {
  DIALOG,
  D_DISABLED,
  type GUI_THEME,
  KEY_ESC,
  KEY_TAB,
  alert,
  control_state,
  d_clear_proc,
  default_gui_theme,
  getpixel,
  makecol,
  screen,
  set_gui_theme,
} from 'mode13h';
import { describe, expect, test } from 'vitest';
import { CONTROLS } from './controls.ts';
import { during, moveAway, moveOnto, moveTo, pixels, press, release, tap, use, useScreen } from './user.ts';

describe.each([8, 16, 32])('at %i bits', (depth) => {
  useScreen(depth);

  test.each(Object.entries(CONTROLS))('a themed %s looks different in each of its states', (name, make) => {
    set_gui_theme(default_gui_theme);
    const d = make();
    const { d1, d2 } = d;
    const looks = new Map<number, Set<string>>();
    const look = () => looks.getOrInsert(control_state(d), new Set()).add(pixels());
    use([DIALOG(d_clear_proc), d], function* () {
      // This press changes no value, so that looks can differ only by state.
      const [x, y] = name === 'slider' ? [52, 60] : name === 'edit' ? [130, 60] : [90, 44];
      look();
      for (const change of [{ locked: true }, { locked: false, flags: D_DISABLED }, { flags: 0 }]) {
        Object.assign(d, change);
        yield;
        look();
      }
      yield* moveTo(x, y);
      look();
      yield* moveAway();
      yield* tap(KEY_TAB);
      look();
      yield* moveTo(x, y);
      look();
      yield* press();
      look();
      yield* moveTo(x, name === 'drag' ? y : 10);
      look();
      if (name !== 'textbox') expect([d.d1, d.d2]).toEqual([d1, name === 'edit' ? 2 : d2]);
      yield* release();
    });
    const all = [...looks.values()].flatMap((same) => [...same]);
    expect(looks.size).toBe(name === 'drag' ? 7 : 8);
    expect(new Set(all).size).toBe(looks.size);
    expect(all.length).toBe(looks.size);
  });
});

describe('set_gui_theme', () => {
  useScreen();

  function alertLooks(): string[] {
    const looks: string[] = [];
    during(
      () => alert('Sure?', null, null, 'Yes', 'No', 0, 0),
      function* () {
        looks.push(pixels());
        yield* moveTo(190, 116);
        looks.push(pixels());
        yield* moveAway();
        yield* tap(KEY_ESC);
      },
    );
    return looks;
  }

  test('restyles the standard dialogs, and null brings back every pixel of Allegro', () => {
    const plain = alertLooks();
    set_gui_theme(default_gui_theme);
    expect(new Set([...plain, ...alertLooks()]).size).toBe(4);
    set_gui_theme(null);
    expect(alertLooks()).toEqual(plain);
  });

  test('takes other colours, and redraws the open dialog', () => {
    const d = CONTROLS.button();
    use([DIALOG(d_clear_proc), d], function* () {
      yield* moveOnto(d);
      set_gui_theme({ ...default_gui_theme, face: 0xff0000 });
      yield;
      expect(getpixel(screen, 0, 0)).toBe(makecol(255, 0, 0));
    });
  });

  test('names a colour that is missing', () => {
    expect(() => set_gui_theme({ face: 0 } as GUI_THEME)).toThrow(/set_gui_theme: raised is undefined/);
  });
});
