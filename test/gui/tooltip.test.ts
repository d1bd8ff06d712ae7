import {
  D_DIRTY,
  D_DISABLED,
  KEY_ESC,
  KEY_X,
  d_box_proc,
  getpixel,
  line,
  popup_dialog,
  scare_mouse,
  screen,
  set_control_tooltip,
  unscare_mouse,
} from 'mode13h';
import { expect, test } from 'vitest';
import { button } from './controls.ts';
import { during, moveAway, moveOnto, moveTo, pixels, press, release, tap, use, useScreen } from './user.ts';

const TIP_INK = 255;

useScreen();

/** How many pixels of a tooltip are on the screen. Nothing else in these tests has its colour. */
function tipSize(): number {
  scare_mouse();
  const count = screen.dat.filter((pixel) => pixel === TIP_INK).length;
  unscare_mouse();
  return count;
}

test('it appears after a pause, stays, and restores the pixels under it', () => {
  const d = button({ tooltip: 'A tip' });
  line(screen, 0, 0, 319, 199, 9);
  use([d], function* () {
    const before = pixels();
    yield* moveOnto(d);
    expect(tipSize()).toBe(0);
    yield;
    const size = tipSize();
    expect(size).toBeGreaterThan(0);
    yield* moveTo(50, 50);
    yield 60_000;
    expect(tipSize()).toBe(size);
    yield* moveAway();
    expect(pixels()).toBe(before);
  });
});

test.each([
  [0, 0],
  [319, 0],
  [0, 199],
  [319, 199],
])('all of it is on the screen with the pointer at %i, %i', (x, y) => {
  const [middle, corner] = [
    button({ w: 320, h: 200, x: 0, y: 0 }),
    button({ x: x - 4, y: y - 4, w: 9, h: 9 }),
  ];
  for (const d of [middle, corner])
    set_control_tooltip(d, 'A tip that is much too long for one line of this screen');
  use([middle, corner], function* () {
    yield* moveTo(20, 60);
    yield;
    const size = tipSize();
    yield* moveTo(x, y);
    yield;
    expect([size > 0, tipSize()]).toEqual([true, size]);
  });
});

test('a press, a key or a disabled control has none', () => {
  const d = button({ tooltip: 'A tip' });
  use([d], function* () {
    yield* moveOnto(d);
    yield;
    yield* tap(KEY_X);
    yield 2000;
    expect(tipSize()).toBe(0);
    yield* moveAway();
    yield* moveOnto(d);
    yield;
    yield* press();
    yield 2000;
    expect(tipSize()).toBe(0);
    yield* release();
    yield 2000;
    expect(tipSize()).toBe(0);
    yield* moveAway();
    d.flags |= D_DISABLED;
    yield* moveOnto(d);
    yield 2000;
    expect(tipSize()).toBe(0);
  });
});

test('what is redrawn beneath it shows once it has gone', () => {
  const [d, below] = [button({ tooltip: 'A tip' }), button({ proc: d_box_proc, y: 80 })];
  use([d, below], function* () {
    yield* moveOnto(d);
    yield;
    const size = tipSize();
    Object.assign(below, { bg: 4, flags: D_DIRTY });
    yield;
    expect(tipSize()).toBe(size);
    yield* moveAway();
    expect([tipSize(), getpixel(screen, 100, 85)]).toEqual([0, 4]);
  });
});

test('it goes when its dialog closes', () => {
  const d = button({ tooltip: 'A tip' });
  const before = pixels();
  during(
    () => popup_dialog([d], -1),
    function* () {
      yield* moveOnto(d);
      yield;
      yield* tap(KEY_ESC);
    },
  );
  expect(pixels()).toBe(before);
});
