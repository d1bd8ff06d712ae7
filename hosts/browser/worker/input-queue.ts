import type { InputEvent } from '../../../runtime/core/events.ts';
import type { Pause } from '../../../runtime/core/host.ts';

// How long a key or button stays as it is.
const SHORTEST_HOLD_MS = 25;
const LONGEST_HOLD_MS = 250;

/** The hold for a program that shows no whole frames to measure. */
const DEFAULT_HOLD_MS = 40;

/** How much of a long frame is still allowed for after each that follows. */
const FRAME_MEMORY = 0.98;

interface Queued {
  readonly event: InputEvent;
  readonly at: number;
  /** The key, or the pointer, whose last change the program must have seen first. */
  readonly control: number | 'pointer' | undefined;
}

/**
 * Input on its way to the program, in order. A key or button that has changed is held so for one of
 * the program's frames, or else a quick tap would come and go between two looks at `key[]`.
 */
export class InputQueue {
  readonly #events: Queued[] = [];
  readonly #heldKeys = new Set<number>();
  readonly #changedAt = new Map<Queued['control'], number>();
  #ranAt = 0;
  #isLagging = false;
  #frameStart = -Infinity;
  #frameEnd = -Infinity;
  /** The length of the longest of the recent frames. */
  #longFrame = 0;

  get isEmpty(): boolean {
    return this.#events.length === 0;
  }

  /** The first millisecond at which `take` will give an event. */
  get due(): number {
    if (this.isEmpty) return Infinity;
    const { control, at } = this.#events[0];
    const changedAt = this.#changedAt.get(control);
    return changedAt === undefined ? at : Math.max(at, changedAt + this.#holdFrom(changedAt));
  }

  add(event: InputEvent, at: number): void {
    this.#events.push({ event, at, control: this.#controlOf(event) });
  }

  /** Notes that the program has just run, and so has seen all that it was given. */
  notePause(now: number, pause: Pause): void {
    this.#ranAt = now;
    this.#isLagging = false;
    if (pause !== 'frame') return;
    [this.#frameStart, this.#frameEnd] = [this.#frameEnd, now];
    const length = now - this.#frameStart;
    if (length < LONGEST_HOLD_MS) this.#longFrame = Math.max(length, this.#longFrame * FRAME_MEMORY);
  }

  /** Notes that time is about to pass in which the program cannot look at anything. */
  noteLag(): void {
    this.#isLagging = true;
  }

  take(now: number): InputEvent | undefined {
    if (this.due > now) return undefined;
    const { event, control } = this.#events.shift()!;
    if (control !== undefined && 'down' in event) this.#changedAt.set(control, now);
    return event;
  }

  #controlOf(event: InputEvent): Queued['control'] {
    // A click belongs to a place, so a move waits for it too.
    if (event.kind === 'button' || event.kind === 'move') return 'pointer';
    if (event.kind !== 'key' || event.scancode === 0) return undefined;
    const isRepeat = event.down && this.#heldKeys.has(event.scancode);
    if (event.down) this.#heldKeys.add(event.scancode);
    else this.#heldKeys.delete(event.scancode);
    return isRepeat ? undefined : event.scancode;
  }

  #holdFrom(changedAt: number): number {
    if (this.#frameStart >= changedAt) return SHORTEST_HOLD_MS;
    if (this.#isLagging) return Infinity;
    if (this.#ranAt < changedAt) return LONGEST_HOLD_MS;
    const hasFrames = changedAt - this.#frameEnd < LONGEST_HOLD_MS && this.#longFrame > 0;
    return hasFrames ? Math.max(SHORTEST_HOLD_MS, Math.ceil(this.#longFrame) + 1) : DEFAULT_HOLD_MS;
  }
}
