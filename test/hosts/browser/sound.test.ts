import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENT, notice } from '../../support/browser.ts';
import { startRun } from '../../support/command.ts';
import { describeWith } from '../../support/requirements.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { programText, test } from './fixture.ts';

declare global {
  var analyser: AnalyserNode | undefined;
}

/** One held organ note. */
const SONG = Uint8Array.fromHex(
  '4d546864000000060000000100604d54726b00000010' + '00c013' + '00903c7f' + '8f00803c00' + '00ff2f00',
);

/** Puts an analyser beside the loudspeaker. */
function tapSound(): void {
  globalThis.AudioWorkletNode = class extends AudioWorkletNode {
    constructor(...args: ConstructorParameters<typeof AudioWorkletNode>) {
      super(...args);
      this.connect((globalThis.analyser = new AnalyserNode(this.context, { fftSize: 32_768 })));
    }
  };
}

/** The quietest and the loudest sample of the last two thirds of a second. */
function levels(page: Page): Promise<{ least: number; most: number }> {
  return page.evaluate(() => {
    const samples = new Float32Array(32_768);
    globalThis.analyser?.getFloatTimeDomainData(samples);
    return { least: Math.min(...samples.map(Math.abs)), most: Math.max(...samples.map(Math.abs)) };
  });
}

async function hum(page: Page, files = {}): Promise<AsyncDisposable> {
  const folder = scratchFolder({ 'hum.ts': programText('hum'), ...files });
  await page.addInitScript(tapSound);
  const run = await startRun(folder, 'hum.ts');
  await page.goto(run.url);
  await notice(page, 'output', 'ready');
  await page.mouse.click(10, 10);
  return run;
}

describeWith(['chromium'], 'sound in Chromium', () => {
  test('a sample plays on without a gap while the program is busy', async ({ page }) => {
    await using _ = await hum(page);
    await expect.poll(async () => (await levels(page)).least, PATIENT).toBeGreaterThan(0.05);
    await page.keyboard.press('a');
    await notice(page, 'output', 'was busy');
    expect((await levels(page)).least).toBeGreaterThan(0.05);
  });

  test('MIDI is not silent', async ({ page }) => {
    await using _ = await hum(page, { 'song.mid': SONG });
    await expect.poll(async () => (await levels(page)).most, PATIENT).toBeGreaterThan(0.01);
  });
});
