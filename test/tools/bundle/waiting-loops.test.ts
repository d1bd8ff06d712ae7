import { join } from 'node:path';
import { run } from 'mode13h/testing';
import { expect, test } from 'vitest';
import { PRELUDE, scratchFolder, scratchProgram } from '../../support/scratch.ts';

const TIMER = 'let ticks = 0; al.install_int(() => ticks++, 10);';
const REPORT = '\nconsole.log(al.clock() / 1000 - 15);';

const millisecondsOf = async (program: string) =>
  Number((await run(program, { input: 'wait 35\nkeydown ESC' })).output);

test.for([
  `${TIMER} while (ticks < 2);`,
  `${TIMER} do {} while (ticks < 2);`,
  `${TIMER} for (;;) if (ticks === 2) break;`,
  `${TIMER} const ready = () => ticks > 1; while (!ready());`,
  `${TIMER} let frames = 0; while (frames < 2) { while (ticks > 0) { ticks--; frames++; } }`,
  `${TIMER} for (let total = 0; total < 2; ticks = 0) total += ticks;`,
  'while (!al.key[al.KEY_ESC]);',
  `import { key as keys } from 'mode13h'; while (!keys[al.KEY_ESC]);`,
  'let done = 0; while (!done) done = al.key[al.KEY_ESC];',
  'for (let n = 0; n < 9 || !al.key[al.KEY_ESC]; n++);',
  'for (let n = 0; n < 1e9 && !al.key[al.KEY_ESC]; n++);',
  'while (Date.now() % 1000 < 35);',
  'while (performance.now() < 35);',
  'function main() { let é = 0; function tick() { é++; } al.install_int(tick, 20); while (!é); } main();',
  'const state = { n: 0 }; al.install_param_int((s) => s.n++, state, 20); while (state.n === 0);',
  'const counts = new Int32Array(1); al.install_int(() => counts[0]++, 20); while (!counts[0]);',
  'class Game { n = 0; tick() { this.n++; } run() { al.install_int(this.tick.bind(this), 20); while (!this.n); } } new Game().run();',
  'let n = 0; const every = (ms: number, f: () => void) => al.install_int(f, ms); every(20, () => n++); while (!n);',
  'const queue: number[] = []; al.globals.keyboard_lowlevel_callback = (k) => queue.push(k); while (queue.length === 0);',
  'const held = al.key; const esc = al.KEY_ESC; while (!held[esc]);',
  `import { KEY_ESC } from 'mode13h'; function wait(keys: Int8Array) { while (!keys[KEY_ESC]); } wait(al.key);`,
  'function until(ready: () => unknown) { while (!ready()); } until(() => al.key[al.KEY_ESC]);',
  'const counts = [0]; al.install_param_int((each) => each[0]++, counts, 20); while (!counts[0]);',
  'let n = 0; for (const handler of [() => n++]) al.install_int(handler, 20); while (!n);',
  'const state = { n: 0 }; al.install_int(() => state.n++, 20); for (;;) { const { n } = state; al.vline(al.screen, 0, 0, 0, 0); if (n) break; }',
  `${TIMER} let seen\nticks: for (;;) { seen = { ticks, at: al.mouse_x as typeof ticks }\nticks += 0\nif (ticks > 1 || al.mouse_b) break ticks }`,
  `${TIMER} for (;;) if (ticks > 1) break; else if (al.mouse_b) ticks--`,
])('this ends when it should: %s', async (code) => {
  expect(await millisecondsOf(scratchProgram(code + REPORT))).toBe(20);
});

test('a counter may live in another module', async () => {
  const folder = scratchFolder({
    'game.ts': `${PRELUDE}import { start, ticks as t } from './timer'; start(); while (t < 2); ${REPORT}`,
    'timer.ts': `import { install_int } from 'mode13h'; export let ticks = 0; function tick() { ticks++; } export const start = () => install_int(tick, 10);`,
  });
  expect(await millisecondsOf(join(folder, 'game.ts'))).toBe(20);
});

test.for([
  `${TIMER} for (let x = 0; x < 9999; x++) al.screen.dat[x] = x + ticks + al.mouse_x;`,
  `${TIMER} let x = 9999; while (x--) al.screen.dat[x] = ticks;`,
  `${TIMER} const stack = new Array(9999); while (stack.length) { stack.pop(); al.putpixel(al.screen, 0, 0, ticks); }`,
  'const d = { key: 0 }; while (d.key < 9999) if (d) d.key++;',
  'al.install_int(() => { let i = 0; i++; }, 10); let i = 0; while (i < 9999) if (al.screen) i++;',
  'let [a, b] = [0, 1]; while (a < 1e300) [a, b] = [b, a + b];',
  'while (al.rand() % 9999);',
])('this takes no time: %s', async (code) => {
  expect(await millisecondsOf(scratchProgram(code + REPORT))).toBe(0);
});
