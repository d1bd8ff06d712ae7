import { describe, expect, test } from 'vitest';
import { InputQueue } from '../../../hosts/browser/worker/input-queue.ts';
import { Pacer } from '../../../hosts/browser/worker/pacer.ts';
import { Timeline } from '../../../hosts/browser/worklet/timeline.ts';

describe('the pacer', () => {
  test('adds nothing for a small delay unless input waits, and all of a large one up to a limit', () => {
    let real = 0;
    const pacer = new Pacer(() => real);
    real = 110;
    expect([
      pacer.lag(100, 'wait', false),
      pacer.lag(100, 'wait', true),
      pacer.lag(50, 'poll', false),
    ]).toEqual([0, 10, 60]);
    real = 60_000;
    expect([pacer.lag(200, 'wait', false), pacer.lag(2200, 'wait', false)]).toEqual([2000, 0]);
  });

  /** The length of the last of many frames, each of which takes these times between its blits. */
  function settledFrame(...gaps: number[]): number {
    let [now, length] = [0, 0];
    const pacer = new Pacer(() => now);
    for (let frame = 0; frame < 50; frame++) {
      const start = now;
      for (const gap of gaps) {
        now += gap;
        now += pacer.lag(now, 'frame', false);
      }
      length = now - start;
    }
    return length;
  }

  test('sleeps once between the ticks of a game that draws on them, and every few ms otherwise', () => {
    const pacer = new Pacer(() => 0);
    pacer.resumeAt(100);
    expect([pacer.mayReach(104, 117), pacer.mayReach(105, 117)]).toEqual([true, false]);
    pacer.mayReach(100, 100);
    pacer.noteFrame(100);
    expect([pacer.mayReach(116, 117), pacer.mayReach(117, 117)]).toEqual([true, false]);
  });

  test('slows only a program that does not wait by itself', () => {
    expect([settledFrame(1), settledFrame(2)]).toEqual([16, 16]);
    expect([settledFrame(11), settledFrame(13, 1)]).toEqual([11, 14]);
  });
});

describe('the input queue', () => {
  const key = (down: boolean) => ({ kind: 'key', scancode: 1, down }) as const;

  test('holds a tap for a whole frame, once the program has run', () => {
    const queue = new InputQueue();
    for (const at of [100, 200]) queue.notePause(at, 'frame');
    for (const down of [true, false]) queue.add(key(down), 210);
    expect([queue.take(209), queue.take(210), queue.take(210)]).toEqual([undefined, key(true), undefined]);
    expect(queue.due).toBe(460);
    queue.notePause(210, 'poll');
    expect(queue.due).toBe(311);
    queue.noteLag();
    expect(queue.due).toBe(Infinity);
    for (const at of [900, 901]) queue.notePause(at, 'frame');
    expect(queue.take(902)).toEqual(key(false));
  });

  test('does not hold back repeats', () => {
    const queue = new InputQueue();
    for (let i = 0; i < 3; i++) queue.add(key(true), 5);
    expect([queue.take(5), queue.take(5), queue.take(5)]).toEqual([key(true), key(true), key(true)]);
  });
});

describe('the sound timeline', () => {
  /** Sound in which every sample is its own millisecond, plus `bias`. */
  const clip = (start: number, ms: number, bias = 0) => ({
    start,
    samples: Int16Array.from({ length: ms * 96 }, (_, i) => bias + start + i / 96),
  });

  function hear(timeline: Timeline, ms: number): number[] {
    const left = new Float32Array(ms * 48);
    timeline.play(left, left.slice());
    return Array.from({ length: ms }, (_, i) => left[i * 48] * 0x8000);
  }

  test('plays on through a busy spell, with no gap and nothing twice', () => {
    const timeline = new Timeline();
    timeline.add({ time: 100, mixed: clip(0, 100), forecast: clip(100, 1000) });
    const heard = hear(timeline, 700);
    timeline.add({ time: 101, mixed: clip(100, 1) });
    heard.push(...hear(timeline, 10));
    timeline.add({ time: 810, mixed: clip(700, 110), forecast: clip(810, 1000) });
    expect([...heard, ...hear(timeline, 500)]).toEqual(Array.from({ length: 1210 }, (_, i) => 50 + i));
  });

  test('prefers what was mixed to what was forecast, and falls silent with an empty forecast', () => {
    const timeline = new Timeline();
    timeline.add({ time: 100, mixed: clip(100, 0), forecast: clip(100, 1000) });
    hear(timeline, 10);
    timeline.add({ time: 110, mixed: clip(100, 2, 5000) });
    expect(hear(timeline, 44).slice(-4)).toEqual([5100, 5101, 102, 103]);
    timeline.add({ time: 154, mixed: clip(154, 0), forecast: clip(154, 0) });
    expect(hear(timeline, 2)).toEqual([0, 0]);
  });
});
