// The browser's host. It runs the virtual clock in step with real time, and sleeps when it is ahead.

import type { Disk } from '../../../runtime/core/disk.ts';
import type { InputEvent } from '../../../runtime/core/events.ts';
import type { Host, Pause } from '../../../runtime/core/host.ts';
import { now as virtualNow, nextRetrace } from '../../../runtime/time/clock.ts';
import { display } from '../../../runtime/video/display.ts';
import type { Action } from '../../script/script.ts';
import type { Receiver } from '../link/link.ts';
import type { Start } from '../protocol.ts';
import { InputQueue } from './input-queue.ts';
import { Pacer } from './pacer.ts';
import { Presenter } from './presenter.ts';
import { report } from './report.ts';
import { SOUND_INTERVAL_MS, Speaker } from './speaker.ts';

// How far the clock may run ahead, so that a loop of short rests wakes the thread less often: while
// things are happening, and once nothing has for a while.
const LEAD_MS = 4;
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
  readonly #speaker = new Speaker();
  #isVisible = true;
  #wantsMouse = false;
  #lookedAt = -Infinity;
  #activeAt = 0;
  #shots = 0;

  constructor(start: Omit<Start<unknown>, 'link'>, disk: Disk, receive: Receiver, clock: () => number) {
    this.disk = disk;
    this.args = start.args;
    this.startTime = start.startTime;
    this.#isRecording = start.isRecording;
    this.#receive = receive;
    this.#pacer = new Pacer(clock);
  }

  beginPause(now: number, pause: Pause): void {
    const { time } = this.#pacer;
    this.#input.notePause(now, pause);
    this.#speaker.update(now, time);
    if (
      time >= this.#lookedAt + BUSY_LOOK_MS ||
      (pause === 'frame' && now >= this.#presenter.sentAt + LEAD_MS)
    ) {
      this.#look(now);
    }
    this.#listen(now, 0);
  }

  wait(now: number, until: number): number {
    for (let hasLooked = false; ;) {
      const { time } = this.#pacer;
      const target = Math.max(now + 1, Math.min(until, this.#input.due));
      if (target <= time + (this.#isQuiet(now) ? QUIET_LEAD_MS : LEAD_MS)) return target;

      const lookAt = this.#lookedAt + this.#presenter.interval;
      if (!hasLooked && time >= lookAt) hasLooked = this.#look(now);
      this.#speaker.update(now, time);
      // The mixer runs only as the clock does.
      if (this.#speaker.isPlaying) until = Math.min(until, now + SOUND_INTERVAL_MS);
      const wakeAt = Math.min(target, until);
      // A look that is put off is owed, unless the program will soon be back anyway.
      const owesLook = !hasLooked && wakeAt > lookAt + LEAD_MS;
      this.#sleep(now, owesLook ? Math.max(lookAt, time + 1) : wakeAt);
      if (!hasLooked && this.#flipsNext(now)) until = now + 1;
    }
  }

  takeEvent(now: number): InputEvent | undefined {
    const event = this.#input.take(now);
    if (event) this.#record(now, event);
    return event;
  }

  lag(now: number, pause: Pause): number {
    const ms = this.#pacer.lag(now, pause, !this.#input.isEmpty);
    if (ms > 0) this.#record(now, { kind: 'lag', ms });
    return ms;
  }

  playSound(samples: Int16Array, start: number): void {
    this.#speaker.add(samples, start);
  }

  captureMouse(): void {
    if (!this.#wantsMouse) report({ kind: 'captureMouse' });
    this.#wantsMouse = true;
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

  /** Whether a replay's shot could not take the screen as it is now, since a page flip would come first. */
  #flipsNext(now: number): boolean {
    return this.#isRecording && nextRetrace() === now + 1 && display?.isPending === true;
  }

  /** Shows the screen, and says whether it could. */
  #look(now: number): boolean {
    if (this.#flipsNext(now)) return false;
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
