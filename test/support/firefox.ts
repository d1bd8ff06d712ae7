// Just enough WebDriver BiDi to play a game in the system's Firefox, which Playwright cannot drive.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { disposableFolder } from './folders.ts';
import { findProgram } from './requirements.ts';

interface Tab {
  readonly context: string;
  readonly children: readonly Tab[];
}

const PATIENCE_MS = 30_000;

async function addressIn(log: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(log)) {
    const address = /ws:\/\/\S+/.exec(line)?.[0];
    if (address) return `${address}/session`;
  }
  throw new Error('Firefox did not start');
}

export async function launchFirefox() {
  const profile = disposableFolder();
  const flags = ['--headless', '--no-remote', '--remote-debugging-port=0', '--profile', profile.path];
  const child = spawn(findProgram('firefox-esr', 'firefox')!, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  const socket = new WebSocket(await addressIn(child.stderr));
  child.stderr.resume();
  await once(socket, 'open');

  const pending = new Map<number, PromiseWithResolvers<never>>();
  socket.onmessage = ({ data }) => {
    const { id, type, result, message } = JSON.parse(data as string);
    if (type === 'error') pending.get(id)?.reject(new Error(message));
    else pending.get(id)?.resolve(result as never);
  };
  function call<Result>(method: string, params: object = {}): Promise<Result> {
    const id = pending.size + 1;
    socket.send(JSON.stringify({ id, method, params }));
    return pending.getOrInsert(id, Promise.withResolvers()).promise;
  }
  await call('session.new', { capabilities: {} });

  const tab = async (): Promise<Tab> =>
    (await call<{ contexts: Tab[] }>('browsingContext.getTree')).contexts[0];
  /** The tab's iframe if it has one, or else the tab. */
  const game = async (): Promise<string> => tab().then((top) => (top.children[0] ?? top).context);
  const perform = async (source: object) =>
    call('input.performActions', { context: await game(), actions: [source] });

  async function evaluate(expression: string): Promise<unknown> {
    const params = { expression, target: { context: await game() }, awaitPromise: true };
    return (await call<{ result?: { value?: unknown } }>('script.evaluate', params)).result?.value;
  }

  return {
    evaluate,
    goto: async (url: string) => call('browsingContext.navigate', { context: (await tab()).context, url }),
    click: () =>
      perform({
        type: 'pointer',
        id: 'mouse',
        actions: [
          { type: 'pointerMove', x: 300, y: 100 },
          ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
        ],
      }),
    press: (value: string) =>
      perform({ type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) }),
    /** Waits, through any reload, until an expression is true. */
    async waitFor(expression: string): Promise<void> {
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await delay(100)) {
        if (await evaluate(expression).catch(() => false)) return;
      }
      throw new Error(
        `${expression} never came true; the page says: ${String(await evaluate('document.body.innerText'))}`,
      );
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await once(child, 'exit');
      profile.remove();
    },
  };
}
