import { renderFrame } from '../../../runtime/video/frame.ts';
import { report } from './report.ts';

// Looking costs in proportion to the screen, so a large one is looked at less often.
const PIXELS_PER_MS = 16_000;
const SHORTEST_INTERVAL_MS = 4;
const LONGEST_INTERVAL_MS = 16;

function areEqual(a: Int32Array, b: Int32Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Sends the screen to the page. Programs write pixels directly, so only looking can find a change. */
export class Presenter {
  /** The `at` of the last frame that was sent. */
  sentAt = 0;
  #pixels = new Int32Array();
  #width = 0;

  /** The time to leave between two looks for which the program has given no cue. */
  get interval(): number {
    return Math.min(Math.max(SHORTEST_INTERVAL_MS, this.#pixels.length / PIXELS_PER_MS), LONGEST_INTERVAL_MS);
  }

  /** Sends the screen if it has changed, and says whether it had. */
  look(now: number): boolean {
    const frame = renderFrame();
    if (!frame) return false;
    const { w, h, rgba } = frame;
    const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, w * h);
    if (w === this.#width && areEqual(pixels, this.#pixels)) return false;
    if (pixels.length !== this.#pixels.length) this.#pixels = new Int32Array(pixels.length);
    this.#pixels.set(pixels);
    this.#width = w;
    // A script's shot comes first in its millisecond, so it sees what the one before left.
    this.sentAt = now + 1;
    const copy = rgba.slice();
    report({ kind: 'frame', w, h, rgba: copy, at: this.sentAt }, copy.buffer);
    return true;
  }
}
