import {
  CS_FOCUSED,
  CS_HOVER,
  DIALOG,
  D_EXIT,
  D_SELECTED,
  FALSE,
  GFX_TEXT,
  KEY_DOWN,
  KEY_ENTER,
  KEY_ESC,
  KEY_F,
  KEY_F1,
  KEY_M,
  KEY_UP,
  MENU,
  MSG_CLICK,
  MSG_DRAW,
  MSG_END,
  MSG_START,
  type Ref,
  active_dialog,
  alert,
  control_state,
  d_bitmap_proc,
  d_box_proc,
  d_button_proc,
  d_check_proc,
  d_clear_proc,
  d_ctext_proc,
  d_drag_proc,
  d_edit_proc,
  d_icon_proc,
  d_keyboard_proc,
  d_list_proc,
  d_menu_proc,
  d_radio_proc,
  d_rtext_proc,
  d_slider_proc,
  d_text_list_proc,
  d_text_proc,
  d_textbox_proc,
  destroy_bitmap,
  do_dialog,
  do_menu,
  file_select_ex,
  init_dialog,
  line,
  object_message,
  offer_focus,
  popup_dialog,
  screen,
  set_gfx_mode,
  shutdown_dialog,
  update_dialog,
} from 'mode13h';
import { describe, expect, test } from 'vitest';
import { CONTROLS, button, numbers, picture } from './controls.ts';
import {
  type Actions,
  click,
  during,
  moveOnto,
  moveTo,
  pixels,
  press,
  release,
  tap,
  use,
  useScreen,
} from './user.ts';

useScreen();

const runAsSecond = (d: DIALOG) => () => use([DIALOG(d_clear_proc), d], () => tap(KEY_F1));

describe('what would crash C names the proc, the object and the field', () => {
  const needData = [
    d_bitmap_proc,
    d_text_proc,
    d_ctext_proc,
    d_rtext_proc,
    d_button_proc,
    d_check_proc,
    d_radio_proc,
    d_icon_proc,
    d_drag_proc,
    d_keyboard_proc,
    d_edit_proc,
    d_list_proc,
    d_text_list_proc,
    d_menu_proc,
  ];

  test.each(needData.map((proc) => [proc.name, proc] as const))(
    '%s with no dp, or the wrong kind',
    (name, proc) => {
      expect(runAsSecond(button({ proc, d1: KEY_F1, dp: null }))).toThrow(
        `${name}: in object 1, dp is null; set it to `,
      );
      expect(runAsSecond(button({ proc, d1: KEY_F1, dp: 7 }))).toThrow(
        `${name}: in object 1, dp is 7; set it to `,
      );
    },
  );

  test.each([
    [
      { proc: d_list_proc, dp: numbers, dp2: new Uint8Array(49) },
      'd_list_proc: in object 1, dp2 has 49 bytes for 50 items',
    ],
    [{ proc: d_list_proc, dp: numbers, dp2: [] }, 'dp2 is an array; set it to a Uint8Array'],
    [
      { proc: d_list_proc, dp: (_: number, size: Ref<number>): null => ((size.value = 1), null) },
      'the getter in dp gave null for item 0',
    ],
    [{ proc: d_text_proc, dp2: 'big' }, 'd_text_proc: in object 1, dp2 is a string; set it to a FONT'],
    [{ proc: d_menu_proc, dp: [{ text: 'A', proc: 3 }] }, 'in item 0, proc is 3'],
    [{ proc: 'button' as never }, 'do_dialog: in object 1, proc is a string'],
  ])('case %#', (fields, message) => {
    expect(runAsSecond(button(fields))).toThrow(message);
  });

  test('a destroyed bitmap', () => {
    const dp = picture();
    destroy_bitmap(dp);
    expect(runAsSecond(button({ proc: d_icon_proc, dp }))).toThrow('dp is a destroyed BITMAP');
  });

  test('a focus index out of range', () => {
    const dialog = [button(), DIALOG(null)];
    expect(() => do_dialog(dialog, 1)).toThrow('do_dialog: focus_obj is 1, but the dialog has 1 objects');
    expect(() => offer_focus(dialog, 5, { value: -1 }, FALSE)).toThrow('offer_focus: obj is 5');
  });

  test('calls that are given the wrong thing, or come too early', () => {
    expect(() => do_dialog(null!, 0)).toThrow('do_dialog: the dialog is null');
    expect(() => do_menu(null!, 0, 0)).toThrow('do_menu: the menu is null');
    expect(() => file_select_ex('', 'a.pcx' as never, null, 80, 0, 0)).toThrow('pass a Ref<string>');
    expect(() => alert(1 as never, null, null, 'OK', null, 0, 0)).toThrow('alert: a line or button is 1');
    const player = init_dialog([button()], 0);
    shutdown_dialog(player);
    expect(() => update_dialog(player)).toThrow('update_dialog: the player is not open');
    set_gfx_mode(GFX_TEXT, 0, 0, 0, 0);
    expect(() => alert('', null, null, 'OK', null, 0, 0)).toThrow(/alert: the screen is null.*set_gfx_mode/);
  });
});

describe('what would hang C', () => {
  test.each([
    ['a\tb', D_SELECTED, 40, 3],
    ['a\tb', 0, 40, 2],
    ['abc', 0, 10, 3],
  ])('a text box too narrow for %j just wraps', (dp, flags, w, lines) => {
    const d = button({ proc: d_textbox_proc, dp, flags, w });
    object_message(d, MSG_DRAW, 0);
    expect(d.d1).toBe(lines);
  });

  test.each([[[]], [[MENU(''), MENU('')]]])('a menu with nothing to choose can be left', (menu) => {
    const result = during(
      () => do_menu(menu, 10, 10),
      function* () {
        for (const key of [KEY_DOWN, KEY_UP, KEY_ENTER, KEY_ESC]) yield* tap(key);
      },
    );
    expect(result).toBeLessThan(0);
  });

  test('a list item that cannot be shortened enough, and a slider with no range', () => {
    const [list, slider] = [
      button({ proc: d_list_proc, dp: numbers, y: 100, w: 4 }),
      DIALOG({ ...CONTROLS.slider(), d1: 0, d2: 0 }),
    ];
    use([list, slider], () => click(slider));
    expect(slider.d2).toBe(0);
  });
});

describe('after a callback throws, the screen is restored and the next dialog works', () => {
  const fail = (): never => {
    throw new Error('from the callback');
  };
  const failOn = (message: number) =>
    button({ proc: (msg, d, c) => (msg === message ? fail() : d_button_proc(msg, d, c)) });
  const backing = DIALOG(d_box_proc, 0, 0, 320, 200);
  const popup = (d: DIALOG) => () => popup_dialog([backing, d], -1);
  const nested = [MENU('&More', null, [MENU('&Fail', fail)])];

  function* chooseNested(): Actions {
    yield* moveTo(50, 45);
    yield* tap(KEY_M);
    yield* tap(KEY_F);
  }

  test.each([
    ['MSG_START', popup(failOn(MSG_START)), () => tap(KEY_ESC)],
    ['MSG_DRAW', popup(failOn(MSG_DRAW)), () => tap(KEY_ESC)],
    ['MSG_CLICK', popup(failOn(MSG_CLICK)), () => click(button())],
    ['MSG_END', popup(failOn(MSG_END)), () => tap(KEY_ESC)],
    [
      'a held slider',
      popup(button({ proc: d_slider_proc, dp: null, d1: 9, dp2: fail })),
      () => click(button()),
    ],
    ['a menu bar', popup(button({ proc: d_menu_proc, dp: nested })), chooseNested],
    ['do_menu', () => do_menu(nested, 40, 40), chooseNested],
  ])('%s', (_, call, actions) => {
    line(screen, 0, 0, 319, 199, 9);
    const before = pixels();
    expect(() => during(call, actions)).toThrow('from the callback');
    expect([active_dialog, screen.dat.toBase64() === before]).toEqual([null, true]);

    const next = button({ y: 100, flags: D_EXIT });
    const closer = during(
      () => do_dialog([next], -1),
      function* () {
        yield* release();
        yield* moveOnto(next);
        expect(control_state(next)).toBe(CS_HOVER | CS_FOCUSED);
        expect(screen.dat.toBase64()).not.toBe(pixels());
        yield* press();
        yield* release();
      },
    );
    expect(closer).toBe(0);
  });
});
