// The link of a cross-origin isolated page: a ring of JSON text in shared memory.

import type { Receiver, Sender, Signal } from './link.ts';

const RING_SIZE = 0x8000;
const RETRY_MS = 50;

// The two counters that precede the ring.
const WRITTEN = 0;
const READ = 1;
const HEADER_BYTES = 8;

export function sharedSender(): Sender {
  const address = new SharedArrayBuffer(HEADER_BYTES + RING_SIZE * 2);
  const counters = new Int32Array(address, 0, 2);
  const ring = new Uint16Array(address, HEADER_BYTES);
  const backlog: string[] = [];

  function flush(): void {
    let written = counters[WRITTEN];
    const limit = Atomics.load(counters, READ) + RING_SIZE;
    while (backlog.length > 0 && written + backlog[0].length <= limit) {
      const text = backlog.shift()!;
      for (let i = 0; i < text.length; i++) ring[written++ % RING_SIZE] = text.charCodeAt(i);
    }
    Atomics.store(counters, WRITTEN, written);
    Atomics.notify(counters, WRITTEN);
    if (backlog.length > 0) setTimeout(flush, RETRY_MS);
  }

  return {
    address,
    send(signal) {
      if (backlog.push(`,${JSON.stringify(signal)}`) === 1) flush();
    },
  };
}

export function sharedReceiver(address: SharedArrayBuffer): Receiver {
  const counters = new Int32Array(address, 0, 2);
  const ring = new Uint16Array(address, HEADER_BYTES);
  return (ms) => {
    let read = counters[READ];
    if (ms > 0) Atomics.wait(counters, WRITTEN, read, ms);
    const written = Atomics.load(counters, WRITTEN);
    if (read === written) return [];
    let text = '';
    while (read < written) text += String.fromCharCode(ring[read++ % RING_SIZE]);
    Atomics.store(counters, READ, read);
    return JSON.parse(`[${text.slice(1)}]`) as Signal[];
  };
}
