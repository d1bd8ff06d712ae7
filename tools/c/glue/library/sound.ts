// The ends of the lives of samples, streams and songs.

import * as core from '../../../../runtime/sound/index.ts';
import { audioStream, sample, songs } from '../types/sound.ts';

export function destroy_sample(spl: core.SAMPLE | null): void {
  core.destroy_sample(spl);
  sample.free(spl);
}

export function destroy_midi(song: core.MIDI | null): void {
  core.destroy_midi(song);
  songs.free(song);
}

export function stop_audio_stream(stream: core.AUDIOSTREAM): void {
  const { samp } = stream;
  core.stop_audio_stream(stream);
  sample.free(samp);
  audioStream.free(stream);
}
