// Controlling a voice. One that has no channel ignores changes, and reports -1.

import type { Flag } from '../core/types.ts';
import { type Channel, PLAYMODE_LOOP, PLAYMODE_PLAY } from './channel.ts';
import { type SAMPLE, checkSample } from './sample.ts';
import {
  allocate_voice,
  findVoice,
  master,
  noticeSpin,
  release_voice,
  voice_start,
  voices,
} from './voices.ts';
import { ownVolume, scaled, setOwnVolume } from './volume.ts';

const channelOf = (voice: number, call: string): Channel | undefined => findVoice(voice, call)?.channel;
const flipped = (pan: number): number => (master.isFlipped ? 255 - (pan | 0) : pan);

/** Stops a voice where it is. `voice_start` goes on from there. */
export function voice_stop(voice: number): void {
  const channel = channelOf(voice, 'voice_stop');
  if (channel) channel.isPlaying = false;
}

/** The frame that a voice is playing, or -1 if it is stopped or has ended. */
export function voice_get_position(voice: number): number {
  noticeSpin();
  return channelOf(voice, 'voice_get_position')?.frame ?? -1;
}

/** Moves a voice to a frame of its sample. */
export function voice_set_position(voice: number, position: number): void {
  channelOf(voice, 'voice_set_position')?.seek(position | 0);
}

/** Sets a voice's `PLAYMODE_*` flags. `PLAYMODE_BACKWARD` also moves it to the sample's end. */
export function voice_set_playmode(voice: number, playmode: number): void {
  channelOf(voice, 'voice_set_playmode')?.setMode(playmode | 0);
}

/** A voice's volume, from 0 to 255. */
export function voice_get_volume(voice: number): number {
  noticeSpin();
  const channel = channelOf(voice, 'voice_get_volume');
  return channel ? ownVolume(channel) : -1;
}

/** Sets a voice's volume, from 0 to 255, and ends any ramp. */
export function voice_set_volume(voice: number, volume: number): void {
  const channel = channelOf(voice, 'voice_set_volume');
  if (channel) setOwnVolume(channel, volume);
}

/** Glides a voice's volume to `endvol` over `time` milliseconds. */
export function voice_ramp_volume(voice: number, time: number, endvol: number): void {
  channelOf(voice, 'voice_ramp_volume')?.volume.glide(time, scaled(endvol));
}

/** Holds a voice's volume where its ramp has got to. */
export function voice_stop_volumeramp(voice: number): void {
  channelOf(voice, 'voice_stop_volumeramp')?.volume.hold();
}

/** The frames that a voice plays in a second. */
export function voice_get_frequency(voice: number): number {
  noticeSpin();
  return channelOf(voice, 'voice_get_frequency')?.frequency.value ?? -1;
}

/** Sets the frames that a voice plays in a second, and ends any sweep. */
export function voice_set_frequency(voice: number, frequency: number): void {
  const channel = channelOf(voice, 'voice_set_frequency');
  channel?.frequency.set(frequency);
  channel?.updateStep();
}

/** Glides a voice's frequency to `endfreq` over `time` milliseconds. */
export function voice_sweep_frequency(voice: number, time: number, endfreq: number): void {
  channelOf(voice, 'voice_sweep_frequency')?.frequency.glide(time, endfreq);
}

/** Holds a voice's frequency where its sweep has got to. */
export function voice_stop_frequency_sweep(voice: number): void {
  channelOf(voice, 'voice_stop_frequency_sweep')?.frequency.hold();
}

/** A voice's pan, from 0 on the left to 255 on the right. */
export function voice_get_pan(voice: number): number {
  noticeSpin();
  const pan = channelOf(voice, 'voice_get_pan')?.pan.value ?? -1;
  return pan < 0 ? pan : flipped(pan);
}

/** Sets a voice's pan, from 0 on the left to 255 on the right, and ends any sweep. */
export function voice_set_pan(voice: number, pan: number): void {
  const channel = channelOf(voice, 'voice_set_pan');
  channel?.pan.set(flipped(pan));
  channel?.updateLevels();
}

/** Glides a voice's pan to `endpan` over `time` milliseconds. */
export function voice_sweep_pan(voice: number, time: number, endpan: number): void {
  channelOf(voice, 'voice_sweep_pan')?.pan.glide(time, flipped(endpan));
}

/** Holds a voice's pan where its sweep has got to. */
export function voice_stop_pan_sweep(voice: number): void {
  channelOf(voice, 'voice_stop_pan_sweep')?.pan.hold();
}

/** Does nothing, as in Allegro, whose mixer has no echo. */
export function voice_set_echo(_voice: number, _strength: number, _delay: number): void {}

/** Does nothing, as in Allegro, whose mixer has no tremolo. */
export function voice_set_tremolo(_voice: number, _rate: number, _depth: number): void {}

/** Does nothing, as in Allegro, whose mixer has no vibrato. */
export function voice_set_vibrato(_voice: number, _rate: number, _depth: number): void {}

function adjust(voice: number, spl: SAMPLE, vol: number, pan: number, freq: number, loop: Flag): void {
  voice_set_volume(voice, vol);
  voice_set_pan(voice, pan);
  voice_set_frequency(voice, ((spl.freq | 0) * (freq | 0)) / 1000);
  voice_set_playmode(voice, loop ? PLAYMODE_LOOP : PLAYMODE_PLAY);
}

/**
 * Plays a sample and gives its voice, or -1. `vol` and `pan` go from 0 to 255, and a `freq` of 1000 is
 * the sample's own pitch.
 */
export function play_sample(spl: SAMPLE, vol: number, pan: number, freq: number, loop: Flag): number {
  checkSample(spl, 'play_sample');
  const voice = allocate_voice(spl);
  adjust(voice, spl, vol, pan, freq, loop);
  voice_start(voice);
  release_voice(voice);
  return voice;
}

/** Changes the settings of the first voice that has this sample. */
export function adjust_sample(spl: SAMPLE, vol: number, pan: number, freq: number, loop: Flag): void {
  checkSample(spl, 'adjust_sample');
  const voice = voices.findIndex(({ sample }) => sample === spl);
  adjust(voice, spl, vol, pan, freq, loop);
}
