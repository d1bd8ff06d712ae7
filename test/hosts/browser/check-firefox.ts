// node test/hosts/browser/check-firefox.ts
// Plays a built site in Firefox, top-level and in a cross-site iframe, and runs a served program.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand, startRun } from '../../support/command.ts';
import { launchFirefox } from '../../support/firefox.ts';
import { disposableFolder } from '../../support/folders.ts';
import { hostFolder } from '../../support/static-host.ts';

using folder = disposableFolder({
  'game.ts': readFileSync(join(import.meta.dirname, 'programs/counter.ts')),
  'data/greeting.txt': 'hello',
  'crash.ts': "import { install_mouse } from 'mode13h';\ninstall_mouse();",
});
assert.equal(runCommand(folder.path, 'build', 'game.ts', '--out', 'site').status, 0);
using host = await hostFolder(folder.path);
await using served = await startRun(folder.path, 'game.ts');
await using crashing = await startRun(folder.path, 'crash.ts');
await using firefox = await launchFirefox();
const shows = (text: string) => firefox.waitFor(`document.body.innerText.includes(${JSON.stringify(text)})`);

const places = {
  'top-level': host.url('site/'),
  'in an iframe': host.framedUrl('site/'),
  served: served.url,
};
for (const [place, url] of Object.entries(places)) {
  await firefox.goto(url);
  await shows('hello\ncount 0');
  await firefox.click();
  for (const key of 'ab') await firefox.press(key);
  await shows('count 2');
  await firefox.goto(url);
  await shows('hello\ncount 2');
  console.log(
    `${place}: plays and saves (isolated: ${String(await firefox.evaluate('crossOriginIsolated'))})`,
  );
}
await firefox.goto(crashing.url);
await shows('crash.ts:2:');
console.log("an exception shows the program's line");
