export { MIDI, MIDI_TRACKS, destroy_midi, lock_midi } from './midi/song.ts';
export { type SAMPLE, create_sample, destroy_sample, lock_sample } from './sample.ts';
