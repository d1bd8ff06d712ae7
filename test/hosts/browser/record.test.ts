import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { run as replay } from 'mode13h/testing';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { decodePng } from '../../../tools/runner/png.ts';
import type { Shot } from '../../../tools/runner/protocol.ts';
import { PATIENT, notice } from '../../support/browser.ts';
import { startRun } from '../../support/command.ts';
import { ROOT } from '../../support/folders.ts';
import { playScript } from '../../support/play-script.ts';
import { describeWith } from '../../support/requirements.ts';
import { PRELUDE, scratchFolder } from '../../support/scratch.ts';
import { programText, test } from './fixture.ts';

/** Presses F9, and gives what was on the canvas at that very moment. */
async function shoot(page: Page, number: number): Promise<Shot> {
  const pending = await page.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers<string>();
    const canvas = document.querySelector('canvas')!;
    addEventListener('keydown', () => resolve(canvas.toDataURL()), { once: true });
    return { promise };
  });
  await page.keyboard.press('F9');
  await notice(page, 'status', `shot-${number}`);
  const url = await pending.evaluate(({ promise }) => promise);
  return decodePng(Buffer.from(url.split(',')[1], 'base64'));
}

/** Replays play.txt, many times at once so that the runs compete for the processor. */
async function expectReplays(
  times: number,
  folder: string,
  shown: Shot[],
  program: string,
  args: string[] = [],
): Promise<void> {
  const input = readFileSync(join(folder, 'play.txt'), 'utf8');
  const replays = Array.from({ length: times }, async () => {
    const { shots } = await replay(resolve(folder, program), { input, args, disk: folder, timeout: 30_000 });
    return shown.map((picture, i) => Buffer.compare(picture.rgba, shots[`shot-${i + 1}`].rgba));
  });
  expect(await Promise.all(replays)).toEqual(replays.map(() => shown.map(() => 0)));
}

describeWith(['chromium'], 'a recording made in Chromium', () => {
  const endings = [
    { ending: 'closing the tab', args: [] },
    { ending: 'an interrupt', args: ['flip'] },
    { ending: 'the program', args: [] },
  ];
  test.for(endings)('replays an uneven game that is ended by $ending', async ({ ending, args }, { page }) => {
    const folder = scratchFolder({ 'game.ts': programText('sparks') });
    await using run = await startRun(folder, 'game.ts', '--record', 'play.txt', '--', ...args);
    await page.goto(run.url);
    await notice(page, 'output', 'ready');
    const shown = [];
    for (const key of ['ArrowLeft', 's', 'ArrowRight', 'ArrowRight']) {
      await page.keyboard.press(key, { delay: 200 });
      shown.push(await shoot(page, shown.length + 1));
    }
    if (ending === 'closing the tab') await page.close();
    else if (ending === 'an interrupt') run.child.kill('SIGINT');
    else await page.keyboard.press('Escape');
    await run.exited;

    expect(run.output()).toContain('Saved play.txt, with 4 shots.');
    expect(readFileSync(join(folder, 'play.txt'), 'utf8')).toMatch(/^lag \d+$/m);
    expect(existsSync(join(folder, 'sparks.sav'))).toBe(false);
    await expectReplays(3, folder, shown, 'game.ts', args);
  });

  test('replays a dialog that animates by counting MSG_IDLE', async ({ page }) => {
    const game = `${PRELUDE}let idles = 0;
      function proc(msg: number) {
        if (msg === al.MSG_IDLE) al.textprintf_ex(al.screen, al.font, 0, 0, 15, 0, '%d', idles++);
        return al.D_O_K;
      }
      al.allegro_message('ready');
      al.do_dialog([al.DIALOG({ proc })], -1);`;
    const folder = scratchFolder({ 'game.ts': game });
    await using run = await startRun(folder, 'game.ts', '--record', 'play.txt');
    await page.goto(run.url);
    await notice(page, 'output', 'ready');
    const shown = [];
    for (const delay of [0, 30, 700, 5, 150, 60]) {
      await page.keyboard.press('s', { delay });
      shown.push(await shoot(page, shown.length + 1));
    }
    await page.keyboard.press('Escape');
    await run.exited;
    await expectReplays(1, folder, shown, 'game.ts');
  });

  test('replays a playthrough of the paint demo', async ({ page }) => {
    const paint = join(ROOT, 'demos/paint.ts');
    const input = readFileSync(join(ROOT, 'test/programs/demos/paint/input.txt'), 'utf8');
    const folder = scratchFolder();
    await using run = await startRun(folder, paint, '--record', 'play.txt');
    await page.goto(run.url);
    await expect.poll(() => page.title(), PATIENT).toBe('Paint');
    const shown: Shot[] = [];
    // In a hurry, since whatever happens must happen again.
    await playScript(page, input.replaceAll(/(?<=\n)wait 400/g, 'wait 60'), async () =>
      shown.push(await shoot(page, shown.length + 1)),
    );
    run.child.kill('SIGINT');
    await run.exited;
    await expectReplays(100, folder, shown, paint);
  });
});
