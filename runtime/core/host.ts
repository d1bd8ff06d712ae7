import type { Disk } from './disk.ts';
import type { InputEvent } from './events.ts';

/** Why the program let time pass: it waited, it polled, or it finished a frame. */
export type Pause = 'wait' | 'poll' | 'frame';

/** `mickeys` is the mouse's movement, which should not stop at the edge of the window. */
export type OptionalDevice = 'sound' | 'gamepads' | 'mickeys';

/**
 * All that the machine needs from the world. Times are virtual milliseconds since the start.
 * A host shows the screen by calling `renderFrame` whenever the clock calls on it.
 */
export interface Host {
  readonly disk: Disk;
  /** The program's arguments, without its name. */
  readonly args: readonly string[];
  /** The date at virtual time 0, in milliseconds since 1970. */
  readonly startTime: number;
  /** Hears that the program has run, and is about to let time pass. */
  beginPause?(now: number, pause: Pause): void;
  /**
   * Waits for `until`, which may be infinite, or for earlier input, and gives the time reached:
   * later than `now`, and no later than `until`.
   */
  wait(now: number, until: number): number;
  /** Takes the next event that is due at `now`, if there is one. */
  takeEvent(now: number): InputEvent | undefined;
  /** How many milliseconds to add to a pause that has just ended, to keep up with real time. */
  lag(now: number, pause: Pause): number;
  /**
   * Takes the sound of the whole milliseconds from `start` on: 48 kHz stereo, interleaved. Batches come
   * in order, and time that none covers is silence. The array is reused after the call.
   * A host that nobody listens to leaves this out, and then no music is synthesised.
   */
  playSound?(samples: Int16Array, start: number): void;
  /** Hears that the program uses something that is costly or intrusive to provide. */
  useDevice?(device: OptionalDevice): void;
  print(text: string): void;
  setTitle(title: string): void;
  exit(status: number): never;
}

/** The world that the machine runs in. */
export let host: Host;

/** Plugs the machine into a host, before the program's first line runs. */
export function connect(newHost: Host): void {
  host = newHost;
}
