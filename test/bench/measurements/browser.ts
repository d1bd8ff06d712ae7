// Programs in headless Chromium, in a 1280x720 window with no GPU. CPU time is that of all its processes.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { run } from '../../../tools/testing/index.ts';
import { launchChromium } from '../../support/browser.ts';
import { startRun } from '../../support/command.ts';
import { ROOT, disposableFolder } from '../../support/folders.ts';
import { playScript } from '../../support/play-script.ts';
import type { Figure, Measurement } from '../types.ts';

declare global {
  /** When each frame reached the canvas, and whether its top left pixel was lit. */
  var painted: { at: number; isLit: boolean }[];
}

const SPRITES = join(ROOT, 'test/bench/programs/sprites.ts');
const PAINT = join(ROOT, 'demos/paint.ts');
const WARM_UP_MS = 3000;
const SAMPLE_MS = 4000;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

function logFrames(): void {
  const context = CanvasRenderingContext2D.prototype;
  globalThis.painted = [];
  // oxlint-disable-next-line typescript/unbound-method -- the proxy passes `this` on
  context.putImageData = new Proxy(context.putImageData, {
    apply(paint, self, args: [ImageData]) {
      painted.push({ at: Date.now(), isLit: args[0].data[1] > 200 });
      return Reflect.apply(paint, self, args);
    },
  });
}

/** Runs a program in a new page, from its first frame on. */
async function inPage<Result>(
  browser: Browser,
  cwd: string,
  command: string[],
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  await using server = await startRun(cwd, ...command);
  await using page = await browser.newPage();
  await page.addInitScript(logFrames);
  await page.goto(server.url);
  await page.waitForFunction(() => painted.length > 0);
  return await use(page);
}

interface Load {
  readonly fps: number;
  /** The percentage of one core that is in use. */
  readonly cpu: number;
  /** The part of that which scales the canvas to the window, in place of a GPU. */
  readonly compositing: number;
}

async function load(browser: Browser, page: Page): Promise<Load> {
  const devtools = await browser.newBrowserCDPSession();
  /** The seconds so far, and the running totals that a load is the rate of. */
  async function sample(): Promise<number[]> {
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const percent = (processes: typeof processInfo): number =>
      processes.reduce((sum, { cpuTime }) => sum + 100 * cpuTime, 0);
    const clockAndFrames = await page.evaluate(() => [performance.now() / 1000, painted.length]);
    return [
      ...clockAndFrames,
      percent(processInfo),
      percent(processInfo.filter(({ type }) => type === 'GPU')),
    ];
  }
  await delay(WARM_UP_MS);
  const before = await sample();
  await delay(SAMPLE_MS);
  const [seconds, ...totals] = (await sample()).map((total, i) => total - before[i]);
  const [fps, cpu, compositing] = totals.map((total) => total / seconds);
  return { fps, cpu, compositing };
}

/** The median time from an action until a frame whose top left pixel is lit, then dark, and so on. */
async function responseTime(page: Page, rounds: number, act: (isLit: boolean) => unknown): Promise<number> {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const wanted = { isLit: round % 2 === 0, since: Date.now() };
    await act(wanted.isLit);
    // Asking the page any sooner would slow it down.
    await delay(400 + round);
    const shown = await page.waitForFunction(
      ({ isLit, since }) => painted.find((frame) => frame.at >= since && frame.isLit === isLit)?.at,
      wanted,
    );
    times.push((await shown.jsonValue())! - wanted.since);
  }
  return median(times);
}

/** Plays a script that lasts as long as the measurement. */
async function game(
  browser: Browser,
  page: Page,
  name: string,
  script: string,
  mostCpu?: number,
): Promise<Figure[]> {
  const [{ fps, cpu, compositing }] = await Promise.all([
    load(browser, page),
    playScript(page, script, async () => {}),
  ]);
  return [
    { name: `${name}: frames a second`, value: Math.round(fps), unit: 'fps', atLeast: 60 },
    { name: `${name}: share of a core`, value: cpu, unit: '%', atMost: mostCpu },
    { name: `${name}: of which scaling without a GPU`, value: compositing, unit: '%' },
  ];
}

/** Only frames that differ reach the canvas, so the hero runs to and fro all the time. */
function wick(browser: Browser): Promise<Figure[]> {
  const script =
    'key ENTER\nwait 1200\nkeydown RIGHT\n' +
    'wait 400\nkeyup RIGHT\nkeydown LEFT\nwait 400\nkeyup LEFT\nkeydown RIGHT\n'.repeat(8);
  return inPage(browser, join(ROOT, 'demos/wick'), ['main.ts'], async (page) => {
    await delay(WARM_UP_MS);
    return game(browser, page, 'The demo game', script, 25);
  });
}

async function reloadTime(browser: Browser): Promise<Figure> {
  const source = readFileSync(SPRITES, 'utf8');
  using folder = disposableFolder({ 'game.ts': source });
  const value = await inPage(browser, folder.path, ['game.ts'], (page) =>
    responseTime(page, 7, (isLit) =>
      writeFileSync(join(folder.path, 'game.ts'), source.replace('al.key[al.KEY_SPACE]', String(isLit))),
    ),
  );
  return { name: 'From saving a file to its first frame', value, unit: 'ms', atMost: 300 };
}

/** The paint demo's golden playthrough, which takes ten shots. */
async function againstPlaywright(browser: Browser): Promise<Figure[]> {
  const input = readFileSync(join(ROOT, 'test/programs/demos/paint/input.txt'), 'utf8');
  using folder = disposableFolder();
  let headless = Infinity;
  for (let round = 0; round < 10; round++) {
    const start = performance.now();
    await run(PAINT, { input, disk: folder.path });
    headless = Math.min(headless, performance.now() - start);
  }
  return await inPage(browser, folder.path, [PAINT], async (page) => {
    const start = performance.now();
    const waited = await playScript(page, input, () => page.screenshot());
    const total = performance.now() - start;
    const name = 'Ten shots by `run`, against Playwright';
    return [
      { name, value: total / headless, unit: 'x', atLeast: 20 },
      { name: `${name} with its waits taken off`, value: (total - waited) / headless, unit: 'x' },
    ];
  });
}

export default (async () => {
  await using browser = await launchChromium();
  using folder = disposableFolder();
  const running = <Result>(command: string[], use: (page: Page) => Promise<Result>) =>
    inPage(browser, folder.path, command, use);
  const idle = await running([PAINT], (page) => load(browser, page));
  const latency = await running([SPRITES], (page) =>
    responseTime(page, 15, (isLit) => page.keyboard[isLit ? 'down' : 'up']('Space')),
  );
  return [
    { name: 'An idle dialog: share of a core', value: idle.cpu, unit: '%', atMost: 5 },
    ...(await wick(browser)),
    ...(await running([SPRITES, '--', 'large'], (page) =>
      game(browser, page, '320 sprites at 640x480, 32-bit', 'key A'),
    )),
    { name: 'From a key to its frame on the canvas', value: latency, unit: 'ms', atMost: 33 },
    await reloadTime(browser),
    ...(await againstPlaywright(browser)),
  ];
}) satisfies Measurement;
