export {
  PLAYMODE_BACKWARD,
  PLAYMODE_BIDIR,
  PLAYMODE_FORWARD,
  PLAYMODE_LOOP,
  PLAYMODE_PLAY,
} from './channel.ts';
export * from './controls.ts';
export {
  DIGI_AUTODETECT,
  type DIGI_DRIVER,
  DIGI_NONE,
  DIGI_VOICES,
  MIDI_AUTODETECT,
  MIDI_DIGMID,
  type MIDI_DRIVER,
  MIDI_NONE,
  MIDI_VOICES,
} from './drivers.ts';
export {
  detect_digi_driver,
  detect_midi_driver,
  install_sound,
  remove_sound,
  reserve_voices,
} from './install.ts';
export * from './midi/player.ts';
export * from './midi/song-files.ts';
export { MIDI, MIDI_TRACKS, destroy_midi, lock_midi } from './midi/song.ts';
export {
  get_mixer_bits,
  get_mixer_buffer_length,
  get_mixer_channels,
  get_mixer_frequency,
  get_mixer_quality,
  get_mixer_voices,
  set_mixer_quality,
} from './mixer.ts';
export * from './recording.ts';
export * from './sample-files.ts';
export { type SAMPLE, create_sample, destroy_sample, lock_sample } from './sample.ts';
export * from './stream.ts';
export {
  digi_card,
  digi_driver,
  digi_input_driver,
  digi_recorder,
  midi_card,
  midi_driver,
  midi_input_driver,
  midi_loop_end,
  midi_loop_start,
  midi_meta_callback,
  midi_msg_callback,
  midi_pos,
  midi_recorder,
  midi_sysex_callback,
  midi_time,
} from './variables.ts';
export {
  allocate_voice,
  deallocate_voice,
  reallocate_voice,
  release_voice,
  stop_sample,
  voice_check,
  voice_set_priority,
  voice_start,
} from './voices.ts';
export {
  get_hardware_volume,
  get_volume,
  set_hardware_volume,
  set_volume,
  set_volume_per_voice,
} from './volume.ts';
