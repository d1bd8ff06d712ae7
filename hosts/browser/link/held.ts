// The link of a page that cannot be isolated: the Worker makes a synchronous request, and the
// service worker holds it until the page has something to say. A browser may end a service worker
// at any time, so the page keeps each signal until the Worker has had it.

import type { Receiver, Sender, Signal } from './link.ts';
import type { ServiceScope } from './service-scope.ts';

const HELD_PATH = 'mode13h-wait';

/** Browsers end a service worker that holds a request for long. */
const LONGEST_HOLD_MS = 1000;

/** A round trip costs a millisecond or two even when empty, so there is about one a frame. */
const REQUEST_INTERVAL_MS = 14;

/** The signals that a Worker has yet to take, of which the first is number `first` of its session. */
interface Outbox {
  readonly session: string;
  first: number;
  readonly signals: Signal[];
}

/** The page's end. The Worker says on a channel named for the link how many signals it has had. */
export function heldSender(): Sender {
  const outbox: Outbox = { session: crypto.randomUUID(), first: 0, signals: [] };
  const address = new URL(`${HELD_PATH}?session=${outbox.session}`, location.href).href;
  const post = (): void => navigator.serviceWorker.controller?.postMessage({ outbox });
  navigator.serviceWorker.onmessage = post;
  new BroadcastChannel(address).onmessage = ({ data: taken }: MessageEvent<number>) => {
    outbox.signals.splice(0, taken - outbox.first);
    outbox.first = taken;
  };
  return {
    address,
    send(signal) {
      outbox.signals.push(signal);
      post();
    },
  };
}

/** The Worker's end. `clock` gives real milliseconds. */
export function heldReceiver(address: string, clock: () => number): Receiver {
  // Any Worker may sleep on shared WebAssembly memory. Only sharing it takes isolation.
  const pillow = new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);
  const receipts = new BroadcastChannel(address);
  let taken = 0;
  let nextRequestAt = 0;

  function sleep(ms: number): Signal[] {
    Atomics.wait(pillow, 0, 0, ms);
    return [];
  }

  return (ms) => {
    if (clock() + ms < nextRequestAt) return sleep(ms);
    const request = new XMLHttpRequest();
    request.open('POST', `${address}&taken=${taken}&ms=${Math.min(ms, LONGEST_HOLD_MS)}`, false);
    try {
      request.send();
    } catch {
      // The service worker was ended meanwhile. The next request starts another.
      return sleep(Math.min(ms, REQUEST_INTERVAL_MS));
    }
    if (request.status !== 200)
      throw new Error('The browser has removed the service worker: reload the page');
    nextRequestAt = clock() + REQUEST_INTERVAL_MS;
    const signals = JSON.parse(request.responseText) as Signal[];
    if (signals.length > 0) receipts.postMessage((taken += signals.length));
    return signals;
  };
}

/** The middle of the link, which runs in the service worker. */
export function holdRequests(worker: ServiceScope): void {
  const outboxes = new Map<string, Outbox>();
  const waiting = new Map<string, () => void>();

  async function answer(query: URLSearchParams): Promise<Response> {
    const session = query.get('session')!;
    const ms = Number(query.get('ms'));
    const untaken = (): Signal[] => {
      const outbox = outboxes.get(session);
      return outbox?.signals.slice(Number(query.get('taken')) - outbox.first) ?? [];
    };
    if (!outboxes.has(session))
      for (const page of await worker.clients.matchAll()) page.postMessage('resend');
    if (ms > 0 && untaken().length === 0) {
      await new Promise<void>((wake) => {
        waiting.set(session, wake);
        setTimeout(wake, ms);
      });
    }
    return Response.json(untaken());
  }

  worker.addEventListener('message', ({ data }) => {
    const { outbox } = data as { outbox?: Outbox };
    if (!outbox) return;
    outboxes.set(outbox.session, outbox);
    waiting.get(outbox.session)?.();
  });
  worker.addEventListener('fetch', (event) => {
    const { pathname, searchParams } = new URL(event.request.url);
    if (pathname.endsWith(`/${HELD_PATH}`)) event.respondWith(answer(searchParams));
  });
}
