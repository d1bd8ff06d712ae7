// The Worker's host on a pretend real clock, which moves only when it sleeps.

import { afterEach, expect, test, vi } from 'vitest';
import type { Signal } from '../../../hosts/browser/link/link.ts';
import { BrowserHost } from '../../../hosts/browser/worker/host.ts';
import type { Disk } from '../../../runtime/core/disk.ts';

/** Has a host let `ms` pass in rests of 1 ms, while signals arrive at their real times. */
function restFor(ms: number, signals: [at: number, signal: Signal][], oversleep = 0) {
  let [real, now, sleeps] = [0, 0, 0];
  function receive(timeout: number): Signal[] {
    if (timeout > 0) {
      real =
        Math.max(real, Math.min(real + timeout, signals[0]?.[0] ?? Infinity)) + (sleeps++ ? 0 : oversleep);
    }
    return signals[0]?.[0] <= real ? [signals.shift()![1]] : [];
  }
  vi.stubGlobal('postMessage', () => {});
  const start = { seed: 0, startTime: 0, args: [], isRecording: false, boot: null, sound: {} as MessagePort };
  const host = new BrowserHost(start, {} as Disk, receive, () => real);
  const deliveredAt = [];
  let lag = 0;
  while (now < ms) {
    host.beginPause(now, 'wait');
    now = host.wait(now, now + 1);
    if (host.takeEvent(now)) deliveredAt.push(real);
    lag += host.lag(now, 'wait');
  }
  return { real, sleeps, lag, deliveredAt };
}

afterEach(() => vi.unstubAllGlobals());

test('an idle loop of short rests keeps time with few wake-ups, and still takes input at once', () => {
  const { real, sleeps, deliveredAt } = restFor(10_000, [[5003, { kind: 'wheel', notches: 1 }]]);
  expect(real).toBeGreaterThan(9900);
  expect(sleeps).toBeLessThan(500);
  expect(deliveredAt).toEqual([5003]);
});

test('a hidden tab stops the clock, and comes back to no burst', () => {
  const { real, lag } = restFor(400, [
    [100, { kind: 'visibility', visible: false }],
    [60_100, { kind: 'visibility', visible: true }],
  ]);
  expect(real).toBeGreaterThan(60_390);
  expect(lag).toBe(0);
});

test('nor does a page that was frozen without notice', () => {
  expect(restFor(400, [], 60_000).lag).toBe(0);
});
