import { randomBytes } from 'node:crypto';
import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENT, notice } from '../../support/browser.ts';
import { runCommand } from '../../support/command.ts';
import { writeFiles } from '../../support/folders.ts';
import { describeWith } from '../../support/requirements.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { hostFolder } from '../../support/static-host.ts';
import { programText, test } from './fixture.ts';

/** The counter program, built into a subfolder of a plain host. */
async function publish() {
  const folder = scratchFolder({ 'game.ts': programText('counter') });
  function build(name: string, out: string, greeting: string): void {
    writeFiles(folder, { 'package.json': JSON.stringify({ name }), 'data/greeting.txt': greeting });
    expect(runCommand(folder, 'build', 'game.ts', '--out', out)).toMatchObject({
      status: 0,
      stderr: '',
    });
  }
  build('counter', 'games/a b', 'hello');
  return Object.assign(await hostFolder(folder), { build, path: folder });
}

const SITE = 'games/a%20b/';

/** Makes the page act as in a browser that cannot isolate it. */
function forbidIsolation(page: Page): Promise<unknown> {
  return page.addInitScript(() => Object.defineProperty(window, 'crossOriginIsolated', { value: false }));
}

describeWith(['chromium'], 'a built site in Chromium', () => {
  const cases = [true, false].flatMap((isFramed) =>
    [true, false].map((isIsolated) => ({ isFramed, isIsolated })),
  );
  test.for(cases)(
    'plays and saves (in an iframe: $isFramed, isolated: $isIsolated)',
    async ({ isFramed, isIsolated }, { page }) => {
      using site = await publish();
      if (!isIsolated) await forbidIsolation(page);
      const game = isFramed ? page.frameLocator('iframe') : page;
      await page.goto(isFramed ? site.framedUrl(SITE) : site.url(SITE));
      await notice(game, 'output', 'hello count 0');
      expect(await game.locator('canvas').evaluate(() => crossOriginIsolated)).toBe(isIsolated);
      await game.locator('canvas').click();
      await page.keyboard.type('ab');
      await notice(game, 'output', 'count 2');
      await page.reload();
      await notice(game, 'output', 'hello count 2');
    },
  );

  test('shows progress while the assets arrive', async ({ page }) => {
    using site = await publish();
    writeFiles(site.path, { 'noise.dat': randomBytes(2 ** 20) });
    site.build('counter', 'games/a b', 'hello');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    const slow = { offline: false, latency: 0, downloadThroughput: 2 ** 19, uploadThroughput: -1 };
    await devtools.send('Network.emulateNetworkConditions', slow);
    await page.goto(site.url(SITE));
    await page.waitForFunction(() => (document.querySelector('progress')?.value ?? 0) % 1 > 0);
    await notice(page, 'output', 'hello');
    expect(await page.locator('progress').count()).toBe(0);
  });

  test('loses no input when the browser ends the service worker', async ({ page }) => {
    using site = await publish();
    await forbidIsolation(page);
    await page.goto(site.url(SITE));
    await notice(page, 'output', 'count 0');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('ServiceWorker.enable');
    for (const count of [1, 2, 3]) {
      await Promise.all([devtools.send('ServiceWorker.stopAllWorkers'), page.keyboard.press('a')]);
      await expect.poll(() => notice(page, 'output'), PATIENT).toMatch(new RegExp(`count ${count}$`));
    }
  });

  test('a new upload shows through any cache and keeps the saves, which another game does not see', async ({
    page,
  }) => {
    using site = await publish();
    await page.goto(site.url(SITE));
    await notice(page, 'output', 'hello');
    await page.keyboard.press('a');
    await notice(page, 'output', 'count 1');
    site.build('counter', 'games/a b', 'newer');
    site.build('another', 'games/a b/inner', 'other');
    await page.goto(site.url(`${SITE}inner/`));
    await notice(page, 'output', 'other count 0');
    await page.goto(site.url(SITE));
    await notice(page, 'output', 'newer count 1');
  });

  test('tells the player when storage is refused or full, and plays on', async ({ page }) => {
    using site = await publish();
    await page.goto(site.url(SITE));
    await notice(page, 'output', 'count 0');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(page.url()).origin,
      quotaSize: 1,
    });
    await page.keyboard.press('a');
    await notice(page, 'saves', 'storage is full');

    await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
    await page.reload();
    await notice(page, 'output', 'count 0');
    await page.keyboard.type('ab');
    await notice(page, 'saves', 'refuses');
    await notice(page, 'output', 'count 2');
  });

  test('says what to do from file://, without a service worker, and with a file missing', async ({
    page,
  }) => {
    using site = await publish();
    await page.goto(pathToFileURL(join(site.path, 'games/a b/index.html')).href);
    await notice(page, 'error', 'needs a web server');
    rmSync(globSync(join(site.path, 'games/a b/assets-*'))[0]);
    await page.goto(site.url(SITE));
    await notice(page, 'error', /404 for assets-/);
    await page.addInitScript(() => Object.defineProperty(navigator, 'serviceWorker', { value: undefined }));
    await page.goto(site.framedUrl(SITE));
    const link = page.frameLocator('iframe').getByRole('link', { name: 'tab of its own' });
    expect(await link.getAttribute('href')).toBe(site.url(SITE));
  });
});
