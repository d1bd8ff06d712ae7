// The Worker's host on a pretend real clock, which moves only when it sleeps.

import { expect, onTestFinished, test } from 'vitest';
import type { Receiver, Signal } from '../../../hosts/browser/link/link.ts';
import { BrowserHost } from '../../../hosts/browser/worker/host.ts';
import type { Disk } from '../../../runtime/core/disk.ts';
import { useForecaster } from '../../../runtime/sound/forecast.ts';

function hostOn(receive: Receiver, clock: () => number): BrowserHost {
  const sound = { postMessage() {} } as unknown as MessagePort;
  const start = { seed: 0, startTime: 0, args: [], isRecording: false, boot: null, sound };
  return new BrowserHost(start, {} as Disk, receive, clock);
}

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
  const host = hostOn(receive, () => real);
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

test('a long wait after a busy spell makes the time up while sound plays', () => {
  useForecaster((ms) => new Int16Array(ms * 96));
  onTestFinished(() => useForecaster(undefined));
  let real = 0;
  const host = hostOn(
    (timeout) => ((real += timeout), []),
    () => real,
  );
  real = 600;
  for (let now = 0; now < 590;) now = host.wait(now, Infinity);
  expect(real).toBe(600);
});
