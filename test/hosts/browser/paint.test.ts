import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'mode13h/testing';
import { expect } from 'vitest';
import { findDifference } from '../../../tools/testing/difference.ts';
import { PATIENT, readCanvas } from '../../support/browser.ts';
import { startRun } from '../../support/command.ts';
import { ROOT } from '../../support/folders.ts';
import { playScript } from '../../support/play-script.ts';
import { describeWith } from '../../support/requirements.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { test } from './fixture.ts';

const PAINT = join(ROOT, 'demos/paint.ts');

/** Each step ends in a shot, which the browser is given all the time it needs to reach. */
const input =
  [
    'move 200 60',
    'down\nwait 100\nup',
    'down right\nwait 100\nup right',
    'key M',
    'key CTRL+S',
    'key ENTER',
    'key CTRL+S',
    'key ENTER',
    'move 120 115\ndown',
    'move 120 60',
  ]
    .map((step, i) => `wait 100\n${step}\nwait 400\nshot ${i}\n`)
    .join('') + 'quit';

describeWith(['chromium'], 'the paint demo in Chromium', () => {
  test('shows the headless frames, and saves the same file', async ({ page }) => {
    const folder = scratchFolder();
    const { shots, files } = await run(PAINT, { input, disk: folder });
    await using server = await startRun(folder, PAINT);
    await page.goto(server.url);
    await expect.poll(() => page.title(), PATIENT).toBe('Paint');
    await playScript(page, input, (name) =>
      expect
        .poll(async () => findDifference(await readCanvas(page), shots[name])?.summary, {
          ...PATIENT,
          message: name,
        })
        .toBeUndefined(),
    );
    expect(readFileSync(join(folder, 'sunset.pcx')).equals(files['sunset.pcx'])).toBe(true);
  });
});
