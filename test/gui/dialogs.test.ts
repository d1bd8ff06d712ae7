// What the reference cannot show: TypeScript's own conventions, the joystick, sleeping, and where we differ.

import {
  DIALOG,
  D_O_K,
  D_REDRAWME,
  D_SELECTED,
  JOY_TYPE_AUTODETECT,
  KEY_DEL,
  KEY_ESC,
  KEY_HOME,
  MENU,
  MSG_DRAW,
  MSG_IDLE,
  alert,
  clear_bitmap,
  d_box_proc,
  d_slider_proc,
  d_yield_proc,
  do_dialog,
  do_menu,
  file_select,
  find_dialog_focus,
  install_joystick,
  object_message,
  rest,
  retrace_count,
  screen,
} from 'mode13h';
import { describe, expect, test, vi } from 'vitest';
import { host } from '../../runtime/core/host.ts';
import { run } from '../../tools/testing/run.ts';
import { scratchProgram } from '../support/scratch.ts';
import { CONTROLS, button } from './controls.ts';
import { click, during, pixels, pushPad, tap, type, use, useScreen } from './user.ts';

useScreen();

describe('structs', () => {
  test('both forms make the same object, whose missing fields are zero, and a copy is its own', () => {
    const named = DIALOG({ proc: d_box_proc, x: 1.9, key: 'a', d1: true });
    expect(named).toEqual(DIALOG(d_box_proc, 1, 0, 0, 0, 0, 0, 97, 0, 1, 0, null, null, null));
    expect(DIALOG(named)).toEqual(named);
    expect(DIALOG(named)).not.toBe(named);
    expect(MENU({ text: 'A' })).toEqual(MENU('A', null, null, 0, null));
  });

  test('fields that were assigned fractions are truncated when they are read', () => {
    object_message(button({ proc: d_slider_proc, dp: null, d1: 9, d2: 4 }), MSG_DRAW, 0);
    const whole = pixels();
    clear_bitmap(screen);
    const d = Object.assign(CONTROLS.slider(), { x: 40.9, w: 100.9, d1: 9.9, d2: 4.9 });
    object_message(d, MSG_DRAW, 0);
    expect(pixels()).toBe(whole);
  });

  test('an edit box replaces a string and edits a Ref, a character at a time', () => {
    const text = { value: '😀' };
    const dialog = [CONTROLS.edit(), DIALOG({ ...CONTROLS.edit(), y: 100, d1: 3, dp: text })];
    use(dialog, function* () {
      for (const d of dialog) {
        yield* click(d);
        yield* type('ñ€x');
        yield* tap(KEY_HOME);
        yield* tap(KEY_DEL);
      }
    });
    expect([dialog[0].dp, text.value]).toEqual(['Kñ€x', 'ñ€']);
  });
});

test('each push of the joystick moves the focus once, and its button triggers', () => {
  install_joystick(JOY_TYPE_AUTODETECT);
  const dialog = [0, 50, 100].map((y) => button({ y }));
  use(
    dialog,
    function* () {
      yield* pushPad(0, [0, 128]);
      yield;
      expect(find_dialog_focus(dialog)).toBe(1);
      yield* pushPad(0, [0, 0]);
      yield* pushPad(1, [0, 0]);
      yield* pushPad(0, [0, 0]);
      expect(dialog.map(({ flags }) => flags & D_SELECTED)).toEqual([0, D_SELECTED, 0]);
    },
    0,
  );
});

describe('with nobody there', () => {
  function* minuteThenEscape(): Generator<number | void, void> {
    yield 60_000;
    yield* tap(KEY_ESC);
  }

  test.each([
    ['a dialog', () => do_dialog([button(), DIALOG(d_yield_proc)], 0)],
    ['a menu', () => do_menu([MENU('A')], 0, 0)],
    ['an alert', () => alert('A', null, null, 'OK', null, 0, 0)],
    ['the file selector', () => file_select('A', { value: '' }, null)],
  ])('%s sleeps', (_, call) => {
    using wait = vi.spyOn(host, 'wait');
    during(call, minuteThenEscape);
    expect(wait.mock.calls.length).toBeLessThan(100);
  });

  test('a custom proc gets MSG_IDLE for each value of retrace_count, and little more', () => {
    const seen: number[] = [];
    const watcher = DIALOG((msg) => (msg === MSG_IDLE && seen.push(retrace_count), D_O_K));
    during(() => do_dialog([watcher, DIALOG(d_yield_proc)], -1), minuteThenEscape);
    const retraces = seen.at(-1)! - seen[0] + 1;
    expect(new Set(seen).size).toBe(retraces);
    expect(seen.length).toBeLessThan(4 * retraces);
  });

  test.each([
    ['redraws', () => D_REDRAWME, 1 + 3 / 8],
    ['rests', () => (rest(4), D_O_K), 5 + 3 / 8],
  ])('a proc that %s in each MSG_IDLE gets it at the pace of the reference', (_, act, turnMs) => {
    let idles = 0;
    const animator = DIALOG((msg) => (msg === MSG_IDLE ? (idles++, act()) : D_O_K));
    during(() => do_dialog([animator, DIALOG(d_yield_proc)], -1), minuteThenEscape);
    expect((idles * turnMs) / 60_400).toBeCloseTo(1, 2);
  });
});

test("the file selector lists, and unlike Allegro's lets one type, names that are not ASCII", async () => {
  const program = scratchProgram(`
    for (const path of [{ value: '' }, { value: '' }]) {
      al.file_select_ex('', path, 'txt', 1024, 0, 0);
      al.allegro_message('%s\\n', path.value);
    }`);
  const input = 'wait 100\ntype año€\nkey ENTER\nwait 100\nkey TAB\ntype ñ\nkey ENTER';
  const { output } = await run(program, { input, files: { 'Ñu.txt': '' } });
  expect(output).toBe('/año€.txt\n/Ñu.txt\n');
});
