import type { Pause } from '../../../runtime/core/host.ts';

/** How far the clock may run ahead, so that a loop of short rests does not wake the thread for each. */
export const LEAD_MS = 4;

/** A frame that comes this soon after a timer's tick was waiting for it. */
const TICK_TO_FRAME_MS = 2;

// While its frames are no further apart than the first, a program is taken this far ahead to its next tick.
const TICKED_FRAME_MS = 100;
const TICK_LEAD_MS = 18;

/** The clock may trail real time by this much without lag: the program's next wait will make it up. */
const TOLERATED_DELAY_MS = 17;

/** More than this was a breakpoint or a sleeping machine, and is not made up. */
const LONGEST_LAG_MS = 2000;

/** The shortest time between two frames of a program that does not wait by itself. */
const FRAME_MS = 16;

// A program does not wait by itself if this many frames in a row took it no longer than this.
const HURRIED_FRAMES = 8;
const HURRIED_MS = 3;

/** Ties the virtual clock to real time. */
export class Pacer {
  readonly #clock: () => number;
  #origin: number;
  #frameEnd = 0;
  #lagSinceFrame = 0;
  #hurriedFrames = 0;
  #tickAt = -Infinity;
  #tickedFrameAt = -Infinity;

  /** `clock` gives real milliseconds. */
  constructor(clock: () => number) {
    this.#clock = clock;
    this.#origin = clock();
  }

  /** The virtual millisecond that it should be by now. */
  get time(): number {
    return this.#clock() - this.#origin;
  }

  /** Forgets the real time that has passed beyond `time`. */
  resumeAt(time: number): void {
    this.#origin = this.#clock() - time;
  }

  noteFrame(now: number): void {
    this.#tickedFrameAt = now <= this.#tickAt + TICK_TO_FRAME_MS ? now : -Infinity;
  }

  /**
   * Whether the clock may move to `target` without sleeping first. A game that draws on its timer's tick
   * does nothing in between, so it is hurried to the brink of the next and sleeps once, just until then.
   */
  mayReach(target: number, tick: number): boolean {
    const isBetweenTicks = target < tick && tick < this.#tickedFrameAt + TICKED_FRAME_MS;
    const mayGo = target <= this.time + LEAD_MS || (isBetweenTicks && tick <= this.time + TICK_LEAD_MS);
    if (mayGo && target === tick) this.#tickAt = tick;
    return mayGo;
  }

  /** What to add to a pause that has just ended. Input that is waiting calls for catching up in full. */
  lag(now: number, pause: Pause, isInputWaiting: boolean): number {
    if (this.time - now > LONGEST_LAG_MS) this.resumeAt(now + LONGEST_LAG_MS);
    const delay = Math.floor(this.time - now);
    let lag = delay > (isInputWaiting ? 0 : TOLERATED_DELAY_MS) ? delay : 0;
    if (pause !== 'frame') {
      this.#lagSinceFrame += lag;
      return lag;
    }
    const elapsed = now - this.#frameEnd;
    this.#hurriedFrames = elapsed - this.#lagSinceFrame > HURRIED_MS ? 0 : this.#hurriedFrames + 1;
    if (this.#hurriedFrames >= HURRIED_FRAMES) lag = Math.max(lag, FRAME_MS - elapsed);
    this.#frameEnd = now + lag;
    this.#lagSinceFrame = 0;
    return lag;
  }
}
