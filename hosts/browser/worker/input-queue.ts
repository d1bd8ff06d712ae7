import type { InputEvent } from '../../../runtime/core/events.ts';
import type { Pause } from '../../../runtime/core/host.ts';

// How long a key or button stays as it is.
const SHORTEST_HOLD_MS = 25;
const LONGEST_HOLD_MS = 250;

/** The hold for a program that shows no whole frames to measure. */
const DEFAULT_HOLD_MS = 40;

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
  #frameAt = -Infinity;
  #frameLength = 0;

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
    if (pause !== 'frame') return;
    this.#frameLength = now - this.#frameAt;
    this.#frameAt = now;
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
    if (this.#ranAt < changedAt) return LONGEST_HOLD_MS;
    const hasFrames = changedAt - this.#frameAt < LONGEST_HOLD_MS && this.#frameLength < LONGEST_HOLD_MS;
    return hasFrames ? Math.max(SHORTEST_HOLD_MS, this.#frameLength + 1) : DEFAULT_HOLD_MS;
  }
}
