// The browser's host. It runs the virtual clock in step with real time, and sleeps when it is ahead.

import type { Disk } from '../../../runtime/core/disk.ts';
import type { InputEvent } from '../../../runtime/core/events.ts';
import type { Host, OptionalDevice, Pause } from '../../../runtime/core/host.ts';
import { now as virtualNow, nextRetrace, nextTick } from '../../../runtime/time/clock.ts';
import { display } from '../../../runtime/video/display.ts';
import type { Action } from '../../script/script.ts';
import type { Receiver } from '../link/link.ts';
import type { Start } from '../protocol.ts';
import { InputQueue } from './input-queue.ts';
import { LEAD_MS, Pacer } from './pacer.ts';
import { Presenter } from './presenter.ts';
import { report } from './report.ts';
import { SOUND_INTERVAL_MS, Speaker } from './speaker.ts';

// Once nothing has happened for a while, the clock may run further ahead, to wake the thread less often.
const QUIET_LEAD_MS = 40;
const QUIET_AFTER_MS = 500;

/** A program that never sleeps and shows no whole frames has its screen looked at this often. */
const BUSY_LOOK_MS = 30;

/** A sleep that overran by this much was the browser freezing the page, and is not made up. */
const FROZEN_MS = 250;

/** Unwinds the program once it has exited. */
export const EXITED = Symbol('exited');

export class BrowserHost implements Host {
  readonly disk: Disk;
  readonly args: readonly string[];
  readonly startTime: number;
  readonly #isRecording: boolean;
  readonly #receive: Receiver;
  readonly #pacer: Pacer;
  readonly #input = new InputQueue();
  readonly #presenter = new Presenter();
  readonly #speaker: Speaker;
  readonly #devices = new Set<OptionalDevice>();
  #isVisible = true;
  #lookedAt = -Infinity;
  #wokeAt = 0;
  #activeAt = 0;
  #shots = 0;

  constructor(start: Omit<Start<unknown>, 'link'>, disk: Disk, receive: Receiver, clock: () => number) {
    this.disk = disk;
    this.args = start.args;
    this.startTime = start.startTime;
    this.#isRecording = start.isRecording;
    this.#receive = receive;
    this.#speaker = new Speaker(start.sound);
    this.#pacer = new Pacer(clock);
  }

  beginPause(now: number, pause: Pause): void {
    const { time } = this.#pacer;
    this.#input.notePause(now, pause);
    if (pause === 'frame') this.#pacer.noteFrame(now);
    this.#speaker.update(now, time);
    const hasNewFrame = pause === 'frame' && now >= this.#presenter.sentAt + LEAD_MS;
    if (hasNewFrame || time >= Math.max(this.#lookedAt, this.#wokeAt) + BUSY_LOOK_MS) this.#look(now);
    this.#listen(now, 0);
  }

  wait(now: number, until: number): number {
    for (;;) {
      const { time } = this.#pacer;
      const target = Math.max(now + 1, Math.min(until, this.#input.due));
      if (this.#isQuiet(now) ? target <= time + QUIET_LEAD_MS : this.#pacer.mayReach(target, nextTick()))
        return target;

      this.#speaker.update(now, time);
      // The mixer runs, and a requested page is flipped to, only as the clock moves.
      if (this.#speaker.isPlaying) until = Math.min(until, now + SOUND_INTERVAL_MS);
      if (display?.isPending) until = Math.min(until, nextRetrace());
      const wakeAt = Math.max(time, Math.min(target, until));
      if (wakeAt > this.#lookedAt + this.#presenter.interval) this.#look(now);
      this.#sleep(now, wakeAt);
    }
  }

  takeEvent(now: number): InputEvent | undefined {
    const event = this.#input.take(now);
    if (event) this.#record(now, event);
    return event;
  }

  lag(now: number, pause: Pause): number {
    const ms = this.#pacer.lag(now, pause, !this.#input.isEmpty);
    if (ms === 0) return 0;
    this.#input.noteLag();
    this.#record(now, { kind: 'lag', ms });
    return ms;
  }

  playSound(samples: Int16Array, start: number): void {
    this.#speaker.add(samples, start);
  }

  useDevice(device: OptionalDevice): void {
    if (!this.#devices.has(device)) report({ kind: 'device', device });
    this.#devices.add(device);
  }

  print(text: string): void {
    report({ kind: 'print', text });
  }

  setTitle(title: string): void {
    report({ kind: 'title', title });
  }

  exit(status: number): never {
    report({ kind: 'exit', status, at: virtualNow });
    // oxlint-disable-next-line typescript/only-throw-error -- it is no error, and needs no stack
    throw EXITED;
  }

  #isQuiet(now: number): boolean {
    return now > this.#activeAt + QUIET_AFTER_MS && !this.#speaker.isPlaying;
  }

  /** Shows the screen, and says whether it could. */
  #look(now: number): boolean {
    // A replay's shot could not take this frame, since a page flip would come first.
    if (this.#isRecording && display?.isPending && nextRetrace() === now + 1) return false;
    this.#lookedAt = this.#pacer.time;
    if (this.#presenter.look(now)) this.#activeAt = now;
    return true;
  }

  /** Sleeps until a time or a signal. A hidden page stops the clock, once its input is delivered. */
  #sleep(now: number, wakeAt: number): void {
    const { time } = this.#pacer;
    if (!this.#isVisible && this.#input.isEmpty) {
      while (!this.#isVisible) this.#listen(now, Infinity, time);
    } else {
      this.#listen(now, wakeAt - time, wakeAt);
    }
    this.#wokeAt = this.#pacer.time;
  }

  #listen(now: number, ms: number, expectedEnd = Infinity): void {
    const signals = this.#receive(ms);
    if (this.#pacer.time > expectedEnd + FROZEN_MS) this.#pacer.resumeAt(expectedEnd);
    for (const signal of signals) {
      if (signal.kind === 'visibility') this.#isVisible = signal.visible;
      else if (signal.kind === 'shot') this.#recordShot(now, signal.at);
      else this.#addInput(now, signal);
    }
  }

  #addInput(now: number, event: InputEvent): void {
    // Input does not wait for real time to make up a quiet program's long lead.
    if (now > this.#pacer.time + LEAD_MS && this.#isQuiet(now)) this.#pacer.resumeAt(now);
    this.#activeAt = Math.floor(this.#pacer.time);
    this.#input.add(event, this.#activeAt);
  }

  /** The shot goes as late as the frame lasted, so that it does not hang on when a screen settled. */
  #recordShot(now: number, frameAt: number): void {
    const isStillShown = this.#look(now) && this.#presenter.sentAt === frameAt;
    this.#record(isStillShown ? now + 1 : frameAt, { kind: 'shot', name: `shot-${++this.#shots}` });
  }

  #record(at: number, action: Action): void {
    if (this.#isRecording) report({ kind: 'record', step: { at, action } });
  }
}
