// The sound bank: the SoundFont that the configuration names, or else one made from our own recipes.

import {
  BasicInstrument,
  BasicPreset,
  BasicSample,
  BasicSoundBank,
  GeneratorTypes,
  SampleTypes,
  SoundBankLoader,
} from 'spessasynth_core';
import { settings } from '../../core/settings.ts';
import { openContents } from '../../files/container.ts';
import { type Drum, FIRST_DRUM_KEY, drumKit } from './drums.ts';
import { type Timbre, programTimbres } from './timbres.ts';
import { WAVE_HZ, drumWave, noteWave } from './waves.ts';

type Generators = Partial<Record<keyof typeof GeneratorTypes, number>>;

const OCTAVES = 11;
const LOOPED = 1;
const SILENT_CENTIBELS = 1000;
const VIBRATO_HZ = 5.5;
const VIBRATO_DELAY = 0.25;

let bank: BasicSoundBank | undefined;

const hertz = (key: number): number => 440 * 2 ** ((key - 69) / 12);
/** SoundFont's measure of a time in seconds, or of a ratio. */
const cents = (value: number): number => Math.round(1200 * Math.log2(value));

/** A sample whose sound is made when a note first needs it. */
function lazySample(rate: number, key: number, make: () => Float32Array, loopLength = 0): BasicSample {
  const sample = new BasicSample('', rate, key, 0, SampleTypes.monoSample, 0, 0);
  let wave: Float32Array | undefined;
  sample.getAudioData = () => {
    wave ??= make();
    sample.loopStart = wave.length - 2 * loopLength;
    sample.loopEnd = wave.length - loopLength;
    return wave;
  };
  return sample;
}

function addZone(
  instrument: BasicInstrument,
  sample: BasicSample,
  keys: [number, number],
  generators: Generators,
): void {
  const zone = instrument.createZone(sample);
  zone.keyRange = { min: keys[0], max: keys[1] };
  for (const [name, value] of Object.entries(generators)) {
    zone.setGenerator(GeneratorTypes[name as keyof Generators], value);
  }
}

function envelope({ attack = 0.002, decay, release = 0.25, vibrato = 0 }: Timbre): Generators {
  return {
    sampleModes: LOOPED,
    attackVolEnv: cents(attack),
    releaseVolEnv: cents(release),
    vibLfoToPitch: vibrato,
    freqVibLFO: cents(VIBRATO_HZ / hertz(0)),
    delayVibLFO: cents(VIBRATO_DELAY),
    ...(decay && { decayVolEnv: cents(decay), sustainVolEnv: SILENT_CENTIBELS, keyNumToVolEnvDecay: 25 }),
  };
}

/** An instrument with a wave for each octave, so that each has all the harmonics that fit. */
function pitchedInstrument(timbre: Timbre): BasicInstrument {
  const instrument = new BasicInstrument();
  const { ensemble = 0 } = timbre;
  const players: Generators[] = ensemble
    ? [-1, 1].map((side) => ({
        fineTune: Math.round((side * ensemble) / 2),
        pan: side * 250,
        initialAttenuation: 75,
      }))
    : [{}];
  for (let octave = 0; octave < OCTAVES; octave++) {
    const key = octave * 12 + 6;
    const period = Math.max(Math.round(WAVE_HZ / hertz(key)), 16);
    const sample = lazySample(period * hertz(key), key, () => noteWave(timbre, hertz(key), period), period);
    for (const player of players)
      addZone(instrument, sample, [key - 6, key + 5], { ...envelope(timbre), ...player });
  }
  return instrument;
}

function drumInstrument(drums: Drum[]): BasicInstrument {
  const instrument = new BasicInstrument();
  for (const [index, drum] of drums.entries()) {
    const key = FIRST_DRUM_KEY + index;
    const sample = lazySample(WAVE_HZ, key, () => drumWave(drum));
    // A drum rings on after its note has ended.
    addZone(instrument, sample, [key, key], { releaseVolEnv: cents(30), exclusiveClass: drum.group ?? 0 });
  }
  return instrument;
}

function builtInBank(): BasicSoundBank {
  const made = new BasicSoundBank();
  const addPreset = (instrument: BasicInstrument, fields: Partial<BasicPreset>): void => {
    const preset = Object.assign(new BasicPreset(made), fields);
    preset.createZone(instrument);
    made.addPresets(preset);
  };
  const instruments = new Map<Timbre, BasicInstrument>();
  for (const [program, timbre] of programTimbres().entries()) {
    addPreset(instruments.getOrInsertComputed(timbre, pitchedInstrument), { program });
  }
  addPreset(drumInstrument(drumKit()), { isGMGSDrum: true });
  made.flush();
  return made;
}

function loadBank(path: string): BasicSoundBank {
  try {
    const { reader } = openContents(path);
    return SoundBankLoader.fromArrayBuffer(reader.copy(reader.left).buffer);
  } catch (cause) {
    throw new Error(`MIDI: cannot use ${path}, which the configuration names as patches: ${String(cause)}`, {
      cause,
    });
  }
}

export function soundBank(): BasicSoundBank {
  const path = settings.value('sound', 'patches') ?? '';
  // An old program's configuration may name patches in a format of its day.
  return (bank ??= /\.(sf2|dls)$/i.test(path) ? loadBank(path) : builtInBank());
}
