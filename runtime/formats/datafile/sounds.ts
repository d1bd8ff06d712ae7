// The samples and songs of datafiles.

import { FALSE, TRUE } from '../../core/types.ts';
import { demand } from '../../files/failure.ts';
import type { Reader } from '../../files/reader.ts';
import { MIDI, MIDI_TRACKS } from '../../sound/midi/song.ts';
import { type SAMPLE, allocateSample, frameSize } from '../../sound/sample.ts';

export function readSample(reader: Reader): SAMPLE {
  // Negative bits mean stereo.
  const [signedBits, freq, len] = [reader.i16be(), reader.u16be(), reader.i32be()];
  const [bits, stereo] = [Math.abs(signedBits), signedBits < 0 ? TRUE : FALSE];
  demand(bits === 8 || bits === 16, `a sample has ${bits} bits`);
  const data = reader.take(len * frameSize({ bits, stereo }));
  const sample = allocateSample(bits, stereo, freq, len);
  demand(sample, 'a sample does not fit in the memory');
  sample.data.set(data);
  return sample;
}

export function readMidi(reader: Reader): MIDI {
  const divisions = reader.u16be();
  return MIDI(
    divisions,
    Array.from({ length: MIDI_TRACKS }, () => reader.take(reader.i32be())),
  );
}
