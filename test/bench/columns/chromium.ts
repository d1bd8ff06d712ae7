// Runs each case in a Worker of its own, as a program runs in the browser.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { ISOLATING_HEADERS } from '../../../hosts/browser/isolating-headers.ts';
import { launchChromium } from '../../support/browser.ts';
import { tsProgram } from '../ts-program.ts';
import type { Column, Trial } from '../types.ts';

/** Only an isolated page has a clock that is fine enough. */
const ISOLATED = { 'Content-Type': 'text/html', ...ISOLATING_HEADERS };

const resources = new AsyncDisposableStack();
let page: Page | undefined;

async function openPage(): Promise<Page> {
  const server = createServer((_, response) => response.writeHead(200, ISOLATED).end());
  await once(resources.use(server).listen(0, '127.0.0.1'), 'listening');
  const opened = await resources.use(await launchChromium()).newPage();
  await opened.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return opened;
}

async function startTrial(tab: Page, program: string, index: number): Promise<Trial> {
  const script = `const trial = (function (index, clock) { ${program} })(${index}, () => performance.now());
    onmessage = ({ data: turns }) => postMessage(turns ? trial.time(turns) : trial.checksum());`;
  const channel = await tab.evaluateHandle((text) => {
    const url = URL.createObjectURL(new Blob([text]));
    const worker = new Worker(url);
    const failure = new Promise<never>(
      (_, reject) => (worker.onerror = ({ message }) => reject(new Error(message))),
    );
    return {
      ask(turns: number): Promise<number> {
        worker.postMessage(turns);
        return Promise.race([
          failure,
          new Promise<number>((resolve) => (worker.onmessage = ({ data }) => resolve(data))),
        ]);
      },
      close(): void {
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  }, script);
  const ask = (turns: number) => channel.evaluate((worker, count) => worker.ask(count), turns);
  return { checksum: () => ask(0), time: ask, close: () => channel.evaluate((worker) => worker.close()) };
}

export default {
  title: 'Chromium',
  async build(file) {
    const [tab, program] = [(page ??= await openPage()), await tsProgram(file)];
    return (index) => startTrial(tab, program, index);
  },
  close: () => resources.disposeAsync(),
} satisfies Column;
