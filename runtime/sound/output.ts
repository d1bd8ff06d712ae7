// The clock's sound device: it sums the channels and the music, and hands the result to the host.

import { allocate } from '../core/heap.ts';
import { host } from '../core/host.ts';
import { FRAMES_PER_MS } from '../core/machine.ts';
import { u8 } from '../core/memory.ts';
import { attachMixer, inInterrupt, now } from '../time/clock.ts';
import { BUS_MS, drainBus, openBus } from './bus.ts';
import type { Channel } from './channel.ts';
import { useForecaster } from './forecast.ts';

/** Sound that does not come from a channel. */
export interface Music {
  /** Adds to the bus the `ms` that begin `ahead` ms from now, and says whether there was anything. */
  play(ahead: number, ms: number, isForecast: boolean): boolean;
  /** Lets time pass. */
  advance(ms: number): void;
}

const FORECAST_MS = 1000;
const VALUES_PER_MS = FRAMES_PER_MS * 2;

let music: Music | undefined;
let output: Int16Array;

/** Plugs in the synthesiser, which only a program that plays MIDI bundles. */
export function useMusic(source: Music): void {
  music = source;
}

/** Mixes into `output` the `ms` that begin `ahead` ms from now, unless they are silent. */
function mix(channels: readonly Channel[], ahead: number, ms: number, isForecast: boolean): boolean {
  let isHeard = music?.play(ahead, ms, isForecast) ?? false;
  for (const channel of channels) isHeard = channel.play(ms * FRAMES_PER_MS) || isHeard;
  if (isHeard) drainBus(output.byteOffset + ahead * VALUES_PER_MS * 2, ms);
  return isHeard;
}

function forecast(channels: readonly Channel[], ms: number): Int16Array | undefined {
  const copies = channels.filter(({ isPlaying }) => isPlaying).map((channel) => channel.copy());
  const samples = output.subarray(0, Math.min(ms, FORECAST_MS) * VALUES_PER_MS).fill(0);
  let isHeard = false;
  for (let ahead = 0, end = samples.length / VALUES_PER_MS; ahead < end; ahead += BUS_MS) {
    isHeard = mix(copies, ahead, Math.min(end - ahead, BUS_MS), true) || isHeard;
  }
  return isHeard ? samples : undefined;
}

export function startOutput(channels: readonly Channel[]): void {
  openBus();
  const size = FORECAST_MS * VALUES_PER_MS;
  output ??= new Int16Array(u8.buffer, allocate(size * 2, 'install_sound'), size);
  const batches = Array.from({ length: BUS_MS + 1 }, (_, ms) => output.subarray(0, ms * VALUES_PER_MS));
  // In an interrupt the clock has already moved, and this millisecond is still to be mixed.
  let time = inInterrupt ? now - 1 : now;
  host.useDevice?.('sound');
  useForecaster((ms) => forecast(channels, ms | 0));
  attachMixer({
    due: () => Infinity,
    advance(ms) {
      for (const end = time + ms; time < end;) {
        const batch = Math.min(end - time, BUS_MS);
        if (mix(channels, 0, batch, false)) host.playSound?.(batches[batch], time);
        music?.advance(batch);
        time += batch;
      }
    },
  });
}

export function stopOutput(): void {
  useForecaster(undefined);
  attachMixer(undefined);
}
