import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { decodePng } from '../../../tools/runner/png.ts';
import { findDifference } from '../../../tools/testing/difference.ts';
import { notice, readCanvas } from '../../support/browser.ts';
import { startRun } from '../../support/command.ts';
import { writeFiles } from '../../support/folders.ts';
import { describeWith } from '../../support/requirements.ts';
import { PRELUDE, scratchFolder } from '../../support/scratch.ts';
import { seeText } from '../../support/screen-text.ts';
import { programText, test } from './fixture.ts';

const counter = { 'game.ts': programText('counter'), 'data/greeting.txt': 'hello' };

describeWith(['chromium'], 'mode13h run in Chromium', () => {
  test('shows 320x200 at 4:3, with the title, messages and exit status', async ({ page }) => {
    const folder = scratchFolder(counter);
    await using run = await startRun(folder, 'game.ts');
    await page.goto(run.url);
    await notice(page, 'output', 'hello');
    expect(await page.title()).toBe('<Counter>');
    const { width, height } = (await page.locator('canvas').boundingBox())!;
    expect([Math.round(width), Math.round(height)]).toEqual([960, 720]);
    for (const key of ['a', 'b', 'Escape']) await page.keyboard.press(key);
    await notice(page, 'status', 'ended with status 2');
    expect(readFileSync(join(folder, 'count.sav'), 'utf8')).toBe('2');
  });

  test("reloads for code and assets, but not for the program's own writes", async ({ page }) => {
    const folder = scratchFolder(counter);
    await using run = await startRun(folder, 'game.ts');
    let starts = 0;
    page.on('worker', () => starts++);
    await page.goto(run.url);
    for (let count = 0; count < 5; count++) {
      await notice(page, 'output', `count ${count}`);
      await page.keyboard.press('a', { delay: 60 });
    }
    await notice(page, 'output', /count 0[^]*count 5/);
    expect(starts).toBe(1);
    writeFiles(folder, { 'data/greeting.txt': 'again' });
    await notice(page, 'output', 'again count 5');
    writeFiles(folder, { 'game.ts': counter['game.ts'].replace('count %d', 'total %d') });
    await notice(page, 'output', 'again total 5');
  });

  test("shows build errors and exceptions with the program's own line, and recovers", async ({ page }) => {
    const folder = scratchFolder(counter);
    await using run = await startRun(folder, 'game.ts');
    await page.goto(run.url);
    await notice(page, 'output', 'hello');
    writeFiles(folder, { 'game.ts': "\nimport './levels/one.ts';" });
    await notice(page, 'error', /^game\.ts:2:.*one\.ts/);
    writeFiles(folder, { 'levels/one.ts': "import { install_mouse } from 'mode13h';\n\ninstall_mouse();" });
    await notice(page, 'error', /^levels\/one\.ts:3:1: install_mouse: call allegro_init/);
    writeFiles(folder, { 'levels/one.ts': "throw new Error('<b>bold</b>');" });
    await notice(page, 'error', /^levels\/one\.ts:1:\d+: <b>bold<\/b>/);
  });

  test('shows a page that is flipped to while the program sleeps', async ({ page }) => {
    const game = `${PRELUDE} const pages = [0, 1].map(() => al.create_video_bitmap(320, 200));
      al.textout_ex(pages[1], al.font, 'Second', 0, 0, 15, -1); al.request_video_bitmap(pages[1]); al.readkey();`;
    await using run = await startRun(scratchFolder({ 'game.ts': game }), 'game.ts');
    await page.goto(run.url);
    await seeText(page, 'Second');
  });

  test('saves a screenshot and a clip', async ({ page }) => {
    const folder = scratchFolder(counter);
    await using run = await startRun(folder, 'game.ts');
    await page.goto(run.url);
    await notice(page, 'output', 'count 0');
    async function downloadBy(key: string): Promise<string> {
      const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press(key)]);
      return download.path();
    }
    await page.keyboard.press('Shift+F8');
    await page.keyboard.press('a', { delay: 200 });
    await notice(page, 'output', 'count 1');
    expect(readFileSync(await downloadBy('Shift+F8'), 'latin1')).toMatch(/^GIF89a/);
    const picture = decodePng(readFileSync(await downloadBy('Shift+F9')));
    expect(findDifference(picture, await readCanvas(page))?.summary).toBeUndefined();
  });
});
