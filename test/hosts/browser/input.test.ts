import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENT, notice, pointAt } from '../../support/browser.ts';
import { startRun } from '../../support/command.ts';
import { describeWith } from '../../support/requirements.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { programText, test } from './fixture.ts';

/** Runs the echo program in a page. `sees` waits for its next lines of one kind. */
async function echo(page: Page, { settings = {}, args = [] as string[] } = {}) {
  const files = { 'echo.ts': programText('echo'), 'package.json': JSON.stringify({ mode13h: settings }) };
  const run = await startRun(scratchFolder(files), 'echo.ts', '--', ...args);
  await page.goto(run.url);
  await notice(page, 'output', 'ready');
  const lines = async (kind: string) =>
    (await notice(page, 'output'))
      .split('\n')
      .flatMap((line) => (line.startsWith(kind) ? line.slice(kind.length).trim() : []));
  const sees = (kind: string, ...last: string[]) =>
    expect.poll(async () => (await lines(kind)).slice(-last.length), PATIENT).toEqual(last);
  return Object.assign(run, { sees });
}

const codesOf = (text: string): string[] => Array.from(text, (char) => String(char.codePointAt(0)));

describeWith(['chromium'], 'input in Chromium', () => {
  test('taps shorter than a frame all show in key[] and mouse_b', async ({ page }) => {
    await using run = await echo(page);
    for (const key of ['ArrowLeft', 'ArrowLeft', 'F5', 'Tab']) await page.keyboard.press(key);
    await run.sees('held:', 'none');
    await expect
      .poll(async () => (await notice(page, 'output')).match(/LEFT|F5|TAB/g), PATIENT)
      .toEqual(['LEFT', 'LEFT', 'F5', 'TAB']);
    await page.mouse.click(...(await pointAt(page, 319, 20)), { button: 'right' });
    await run.sees('mouse:', '319 20 0 2', '319 20 0 0');
    await page.mouse.wheel(0, -200);
    await run.sees('mouse:', '319 20 2 0');
  });

  test('other layouts, AltGr, dead keys and input methods type the right characters', async ({ page }) => {
    await using run = await echo(page);
    const devtools = await page.context().newCDPSession(page);
    async function tap(code: string, key: string, modifiers = 0): Promise<void> {
      for (const type of ['keyDown', 'keyUp'] as const)
        await devtools.send('Input.dispatchKeyEvent', { type, code, key, modifiers });
    }
    const [ALT, CTRL] = [1, 2];
    await page.keyboard.type('Hi');
    await tap('KeyQ', 'a');
    await tap('Semicolon', 'ñ');
    await tap('KeyQ', '@', ALT | CTRL);
    await tap('KeyY', 'z', CTRL);
    // A dead key as on Windows, and then as on a Mac.
    await tap('BracketLeft', 'Dead');
    await tap('KeyE', 'ê');
    await tap('BracketLeft', 'Dead');
    await devtools.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
    await devtools.send('Input.insertText', { text: 'é' });
    await page.keyboard.insertText('日本');
    await run.sees('typed', ...codesOf('Hiañ@\x1aêé日本'));
  });

  test('losing the focus releases keys and calls the display-switch callbacks', async ({ page }) => {
    await using run = await echo(page);
    await page.keyboard.down('ArrowUp');
    await run.sees('held:', 'UP');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await run.sees('held:', 'UP', 'none');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await run.sees('switched', 'out', 'in');
  });

  test('a gamepad reaches joy[], and lets go when it is unplugged', async ({ page }) => {
    await using run = await echo(page);
    const pad = { index: 0, axes: [-0.5, 0.05], buttons: [{ pressed: false }, { pressed: true }] };
    const plug = (isIn: boolean) =>
      page.evaluate(
        ([gamepad, connected]) => {
          navigator.getGamepads = () => [connected ? (gamepad as unknown as Gamepad) : null];
          dispatchEvent(
            Object.assign(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'), { gamepad }),
          );
        },
        [pad, isIn] as const,
      );
    await plug(true);
    await run.sees('pad:', '-64 -1');
    await plug(false);
    await run.sees('pad:', '0 0');
  });

  test('a finger is the mouse, and the on-screen pad is keys', async ({ browser }) => {
    await using context = await browser.newContext({ hasTouch: true, viewport: { width: 400, height: 800 } });
    const page = await context.newPage();
    await using run = await echo(page, { settings: { pad: ['space'] } });
    await page.touchscreen.tap(...(await pointAt(page, 30, 40)));
    await run.sees('mouse:', '30 40 0 1', '30 40 0 0');
    await page.getByRole('button', { name: 'SPACE' }).tap();
    await run.sees('held:', 'SPACE', 'none');
    await page.locator('.arrows').tap({ position: { x: 20, y: 72 } });
    await run.sees('held:', 'LEFT', 'none');
  });

  test('a click locks the pointer only for a program that reads mickeys', async ({ page }) => {
    const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
    {
      await using run = await echo(page);
      await page.mouse.click(...(await pointAt(page, 5, 5)));
      await run.sees('mouse:', '5 5 0 0');
      expect(await isLocked()).toBe(false);
    }
    await using run = await echo(page, { args: ['mickeys'] });
    await page.mouse.click(...(await pointAt(page, 5, 5)));
    await expect.poll(isLocked, PATIENT).toBe(true);
    await run.sees('mouse:', '5 5 0 0');
    await page
      .locator('canvas')
      .dispatchEvent('pointermove', { isPrimary: true, movementX: -900, movementY: 7 });
    await run.sees('mickeys', '-900 7');
  });

  test('Alt+Enter goes to full screen', async ({ page }) => {
    await using _ = await echo(page);
    await page.keyboard.press('Alt+Enter');
    await page.waitForFunction(() => document.fullscreenElement);
  });
});
