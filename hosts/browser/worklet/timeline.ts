import { FRAMES_PER_MS } from '../../../runtime/core/machine.ts';

/** Stereo samples, interleaved, from a virtual millisecond on. */
export interface Clip {
  readonly start: number;
  readonly samples: Int16Array;
}

/** What a program's Worker sends to the worklet. */
export interface Sound {
  /** The virtual millisecond that both the program and real time have reached. */
  readonly time: number;
  readonly mixed: Clip;
  /** What to play after that if the program is too busy to send more. It replaces the last. */
  readonly forecast?: Clip;
}

/** How far the loudspeaker runs behind the virtual clock, so that samples arrive before their turn. */
const LATENCY_MS = 50;

/** How far it may stray from that before it jumps. */
const TOLERANCE_MS = 25;

/** Sound that comes late for less than this is a busy spell, which the forecast covers. */
const PATIENCE_MS = 500;

const KEPT_MS = 250;

const endOf = ({ start, samples }: Clip): number => start + samples.length / (2 * FRAMES_PER_MS);

/** A program's sound laid out in virtual time: what it has mixed, over what it is forecast to mix. */
export class Timeline {
  #mixed: Clip[] = [];
  #forecast: Clip = { start: 0, samples: new Int16Array() };
  /** The next sample frame to play. */
  #position = Infinity;
  #lateSince = Infinity;

  add({ time, mixed, forecast }: Sound): void {
    const playing = this.#position / FRAMES_PER_MS;
    const hasRunDry = [this.#forecast, ...this.#mixed].every((clip) => endOf(clip) <= playing);
    this.#mixed = [...this.#mixed.filter((clip) => endOf(clip) > time - KEPT_MS), mixed];
    this.#forecast = forecast ?? this.#forecast;

    const wanted = time - LATENCY_MS;
    this.#lateSince = wanted < playing - TOLERANCE_MS ? Math.min(this.#lateSince, playing) : Infinity;
    if (hasRunDry || wanted > playing + TOLERANCE_MS || playing > this.#lateSince + PATIENCE_MS) {
      this.#position = wanted * FRAMES_PER_MS;
      this.#lateSince = Infinity;
    }
  }

  /** Writes the next stretch of sound over two channels of silence. */
  play(left: Float32Array, right: Float32Array): void {
    this.#write(this.#forecast, left, right);
    for (const clip of this.#mixed) this.#write(clip, left, right);
    this.#position += left.length;
  }

  #write({ start, samples }: Clip, left: Float32Array, right: Float32Array): void {
    const offset = this.#position - start * FRAMES_PER_MS;
    const end = Math.min(left.length, samples.length / 2 - offset);
    for (let i = Math.max(0, -offset); i < end; i++) {
      left[i] = samples[2 * (offset + i)] / 0x8000;
      right[i] = samples[2 * (offset + i) + 1] / 0x8000;
    }
  }
}
