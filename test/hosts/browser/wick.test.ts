import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { ROOT, writeFiles } from '../../support/folders.ts';
import { describeWith } from '../../support/requirements.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { seeText } from '../../support/screen-text.ts';
import { hostFolder } from '../../support/static-host.ts';
import { test } from './fixture.ts';

/** A level in which the hero drops through sparks, so that the score does not hang on timing. */
const FREE_POINTS = [...Array<string>(9).fill('.'), '.@', '.*', '.*', '.*', '#', '#']
  .map((row) => row.padEnd(20, row[0]))
  .join('\n');

describeWith(['chromium'], 'the demo game in Chromium', () => {
  test('keeps a high score across a reload, in a cross-site iframe', async ({ page }) => {
    const folder = scratchFolder();
    cpSync(join(ROOT, 'demos/wick'), folder, { recursive: true, filter: (path) => !path.endsWith('.cfg') });
    writeFiles(folder, { 'data/wood.txt': FREE_POINTS });
    expect(runCommand(folder, 'build', 'main.ts', '--out', 'site').status).toBe(0);
    using host = await hostFolder(folder);
    const game = page.frameLocator('iframe');
    async function answer(text: string, ...keys: string[]): Promise<void> {
      await seeText(game, text);
      await game.locator('textarea').focus();
      for (const key of keys) await page.keyboard.press(key);
    }

    await page.goto(host.framedUrl('site/'));
    await answer('High scores', 'Enter');
    await answer('000030', 'Escape');
    await answer('Paused', 'g');
    await seeText(game, 'Your name');
    await page.keyboard.type('Zoë\n');
    await seeText(game, 'Zoë');
    await seeText(game, 'brightest');
    await page.reload();
    await answer('High scores', 'ArrowUp', 'ArrowUp', 'Enter');
    await seeText(game, '6. Zoë');
  });
});
