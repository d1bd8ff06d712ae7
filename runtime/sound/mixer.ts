// The mixer's settings.

import { FRAMES_PER_MS, MIX_HZ } from '../core/machine.ts';
import { soundVariables } from './variables.ts';

/** What the mixer's channels share. It runs while a digital driver is installed. */
export const mixer = { isRunning: false, quality: 2, volumeScale: 1 };

/** Chooses 0 for 8-bit mixing, 1 for 16-bit, or 2, the default, for 16-bit with interpolation. */
export function set_mixer_quality(quality: number): void {
  quality |= 0;
  mixer.quality = quality === 0 || quality === 1 ? quality : 2;
}

/** The quality that `set_mixer_quality` or the configuration chose. */
export function get_mixer_quality(): number {
  return mixer.quality;
}

/** The frames that the mixer makes in a second: 48,000, or 0 if it is not running. */
export function get_mixer_frequency(): number {
  return mixer.isRunning ? MIX_HZ : 0;
}

/** The size of the mixer's output values: 16, or 0 if it is not running. */
export function get_mixer_bits(): number {
  return mixer.isRunning ? 16 : 0;
}

/** 2, for stereo, or 0 if the mixer is not running. */
export function get_mixer_channels(): number {
  return mixer.isRunning ? 2 : 0;
}

/** How many voices can sound at once. */
export function get_mixer_voices(): number {
  return soundVariables.digi_driver.voices;
}

/** The frames that the mixer makes at a time: a millisecond's worth, or 0 if it is not running. */
export function get_mixer_buffer_length(): number {
  return mixer.isRunning ? FRAMES_PER_MS : 0;
}
