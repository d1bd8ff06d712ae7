// node test/tools/c/debian/in-chromium.ts SHOT.png
// Builds Allegro's shooter as a site, plays it in Chromium for half a minute, and saves the screen.

import { globSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { encodePng } from '../../../../tools/runner/png.ts';
import { launchChromium, readCanvas } from '../../../support/browser.ts';
import { runCommand } from '../../../support/command.ts';
import { disposableFolder } from '../../../support/folders.ts';
import { hostFolder } from '../../../support/static-host.ts';
import { shooter } from './programs.ts';

/** Each key, and the seconds to wait before it: the intro, two dialogs, the title and the countdown. */
const KEYS = [
  ['Enter', 12],
  ['Enter', 2],
  ['Space', 5],
  ['ArrowLeft', 8],
  ['ArrowRight', 3],
] as const;

using folder = disposableFolder();
const { source } = shooter.prepare(folder.path, folder.path);
const { status, stdout, stderr } = runCommand(
  folder.path,
  'build',
  ...globSync(join(source, '*.c')),
  '--out',
  'site',
);
if (status !== 0) throw new Error(stderr);
console.log(stdout);

using host = await hostFolder(folder.path);
await using browser = await launchChromium();
const page = await browser.newPage();
await page.goto(host.url('site/'));
for (const [key, seconds] of KEYS) {
  await sleep(1000 * seconds);
  await page.keyboard.press(key, { delay: 300 });
  if (key.startsWith('Arrow')) await page.keyboard.down('Space');
}
await sleep(4000);
writeFileSync(process.argv[2] ?? 'shooter.png', encodePng(await readCanvas(page)));
