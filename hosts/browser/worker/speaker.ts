import { FRAMES_PER_MS } from '../../../runtime/core/machine.ts';
import { forecastSound } from '../../../runtime/sound/forecast.ts';
import { type Clip, type Sound } from '../worklet/timeline.ts';

const VALUES_PER_MS = 2 * FRAMES_PER_MS;

/** How often sound is sent. */
export const SOUND_INTERVAL_MS = 15;

const FORECAST_MS = 1000;

// How long a forecast is kept while the mixer agrees with it, and once it does not.
const RIGHT_FORECAST_MS = 200;
const WRONG_FORECAST_MS = 30;

/** Sound that has waited longer than this to be sent is past its turn. */
const LONGEST_BATCH_MS = 250;

/** Sends the mixer's sound to the worklet, with a forecast for the times when the program is busy. */
export class Speaker {
  readonly #worklet: MessagePort;
  readonly #batch = new Int16Array(LONGEST_BATCH_MS * VALUES_PER_MS);
  #batchStart = 0;
  #batchLength = 0;
  #forecast: Clip | undefined;
  /** The virtual millisecond up to which the forecast has come true. */
  #rightUntil = 0;
  #sentAt = 0;

  constructor(worklet: MessagePort) {
    this.#worklet = worklet;
  }

  get isPlaying(): boolean {
    return this.#forecast !== undefined;
  }

  add(samples: Int16Array, start: number): void {
    const end = (start - this.#batchStart) * VALUES_PER_MS + samples.length;
    if (this.#batchLength === 0 || end > this.#batch.length) {
      this.#batch.fill(0, 0, this.#batchLength);
      this.#batchStart = start;
    }
    const offset = (start - this.#batchStart) * VALUES_PER_MS;
    this.#batch.set(samples, offset);
    this.#batchLength = offset + samples.length;
    if (start === this.#rightUntil && this.#wasForecast(samples, start))
      this.#rightUntil += samples.length / VALUES_PER_MS;
  }

  /** Sends what there is, unless it is too soon. `time` is real, on the virtual clock's scale. */
  update(now: number, time: number): void {
    if (this.isPlaying && time < this.#sentAt + SOUND_INTERVAL_MS) return;
    const forecast = this.#renewForecast(now);
    if (!forecast && this.#batchLength === 0) return;
    const mixed = { start: this.#batchStart, samples: this.#batch.slice(0, this.#batchLength) };
    this.#worklet.postMessage({ time: Math.min(now, Math.floor(time)), mixed, forecast } satisfies Sound);
    this.#batch.fill(0, 0, this.#batchLength);
    this.#batchLength = 0;
    this.#sentAt = time;
  }

  #wasForecast(samples: Int16Array, start: number): boolean {
    if (!this.#forecast) return false;
    const expected = this.#forecast.samples;
    const offset = (start - this.#forecast.start) * VALUES_PER_MS;
    for (let i = 0; i < samples.length; i++) if (samples[i] !== expected[offset + i]) return false;
    return true;
  }

  /** Gives a new forecast if one is called for, which is empty if the sound has ended. */
  #renewForecast(now: number): Clip | undefined {
    const last = this.#forecast;
    const lifetime = this.#rightUntil < now ? WRONG_FORECAST_MS : RIGHT_FORECAST_MS;
    if (last && now < last.start + lifetime) return undefined;
    const samples = forecastSound(FORECAST_MS)?.slice();
    this.#forecast = samples && { start: now, samples };
    this.#rightUntil = now;
    return this.#forecast ?? (last && { start: now, samples: new Int16Array() });
  }
}
