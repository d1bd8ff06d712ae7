// Turns the recipes of instruments and drums into sound.

import type { Drum } from './drums.ts';
import type { Spectrum, Timbre } from './timbres.ts';

/** The rate of drums, and about that of notes. */
export const WAVE_HZ = 48_000;

const TURN = 2 * Math.PI;
/** Harmonics stop here, so that a note can be played half an octave up without aliasing. */
const HIGHEST_HZ = 11_000;
const MAX_HARMONICS = 48;
const LOUDNESS = 0.3;
/** A thing has died away once it is e^-7, or 60 dB, weaker. */
const FADED = 7;
const METAL_OVERTONES = [1, 1.48, 2.33, 3.17];
const DROP_SECONDS = 0.025;

/** The same white noise every time, so that runs are repeatable. */
function whiteNoise(): () => number {
  let state = 1;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0) / 2 ** 31;
}

/** One period of a spectrum, as loud as any other. */
function cycle(spectrum: Spectrum, period: number, harmonics: number): Float32Array {
  const levels = Array.from({ length: harmonics }, (_, index) => spectrum(index + 1));
  const scale = LOUDNESS / (Math.hypot(...levels) || 1);
  const sines = Float32Array.from({ length: period }, (_, at) => Math.sin((TURN * at) / period) * scale);
  return sines.map((_, at) =>
    levels.reduce((sum, level, index) => sum + level * sines[(at * (index + 1)) % period], 0),
  );
}

/** A note at `hz`, with `period` frames to a cycle. Its last two cycles are alike, and can be looped. */
export function noteWave(timbre: Timbre, hz: number, period: number): Float32Array {
  const { body, onset = body, settle = 0, breath = 0 } = timbre;
  const harmonics = Math.max(Math.min(Math.floor(HIGHEST_HZ / hz), MAX_HARMONICS), 1);
  const [first, last] = [cycle(onset, period, harmonics), cycle(body, period, harmonics)];
  const settled = Math.ceil(settle * hz) * period;
  const noise = whiteNoise();
  const wave = new Float32Array(settled + 2 * period);
  for (let at = 0; at < wave.length; at++) {
    const left = at < settled ? 1 - at / settled : 0;
    const phase = at % period;
    wave[at] = last[phase] + left * left * (first[phase] - last[phase] + noise() * breath * LOUDNESS);
  }
  return wave;
}

export function drumWave({
  length,
  pitch = 0,
  drop = 1,
  isMetal,
  noise = 0,
  above = 0,
  level = 1,
}: Drum): Float32Array {
  const overtones = isMetal ? METAL_OVERTONES : [1];
  const wave = new Float32Array(Math.ceil(length * WAVE_HZ));
  const [fade, fall] = [Math.exp(-FADED / wave.length), Math.exp(-1 / (DROP_SECONDS * WAVE_HZ))];
  const smoothing = 1 - Math.exp((-TURN * above) / WAVE_HZ);
  const nextNoise = whiteNoise();
  let [phase, excess, rumble] = [0, drop - 1, 0];
  for (let at = 0; at < wave.length; at++, level *= fade, excess *= fall) {
    phase += (TURN * pitch * (1 + excess)) / WAVE_HZ;
    let tone = 0;
    for (const ratio of overtones) tone += Math.sin(phase * ratio) / overtones.length;
    const white = nextNoise();
    rumble += (white - rumble) * smoothing;
    wave[at] = level * (tone * (1 - noise) + (white - rumble) * noise);
  }
  return wave;
}
