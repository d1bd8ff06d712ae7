import { forecastSound, hasSound } from '../../../runtime/sound/forecast.ts';
import type { Clip } from '../protocol.ts';
import { report } from './report.ts';

const VALUES_PER_MS = 96;

/** How often sound is sent to the page. */
export const SOUND_INTERVAL_MS = 10;

const FORECAST_MS = 1000;

// How long a forecast is kept while the mixer agrees with it, and once it does not.
const RIGHT_FORECAST_MS = 200;
const WRONG_FORECAST_MS = 40;

/** Sends the mixer's sound to the page, with a forecast for the times when the program is busy. */
export class Speaker {
  #mixed: Clip[] = [];
  #forecast: Clip | undefined;
  /** The virtual millisecond up to which the forecast has come true. */
  #rightUntil = 0;
  #sentAt = -Infinity;

  get isPlaying(): boolean {
    return this.#forecast !== undefined;
  }

  add(samples: Int16Array, start: number): void {
    this.#mixed.push({ start, samples: samples.slice() });
    if (!this.#forecast || start !== this.#rightUntil) return;
    const expected = this.#forecast.samples.subarray((start - this.#forecast.start) * VALUES_PER_MS);
    if (samples.every((value, i) => value === expected[i]))
      this.#rightUntil += samples.length / VALUES_PER_MS;
  }

  /** Sends what there is, unless it is too soon. `time` is real, on the virtual clock's scale. */
  update(now: number, time: number): void {
    if (!hasSound() && !this.isPlaying) return;
    if (this.isPlaying && time < this.#sentAt + SOUND_INTERVAL_MS) return;
    const forecast = this.#renewForecast(now);
    // The first report goes even if it is empty, for the page to open the sound device.
    if (!forecast && this.#mixed.length === 0 && this.#sentAt > -Infinity) return;
    report({ kind: 'sound', now, mixed: this.#mixed, forecast });
    this.#mixed = [];
    this.#sentAt = time;
  }

  /** Gives a new forecast if one is called for, which is empty if the sound has ended. */
  #renewForecast(now: number): Int16Array | undefined {
    const last = this.#forecast;
    if (last) {
      const isWrong = now - this.#rightUntil > 2 * SOUND_INTERVAL_MS;
      if (now < last.start + (isWrong ? WRONG_FORECAST_MS : RIGHT_FORECAST_MS)) return undefined;
    }
    const samples = forecastSound(FORECAST_MS)?.slice();
    this.#forecast = samples && { start: now, samples };
    this.#rightUntil = now;
    return samples ?? (last && new Int16Array());
  }
}
