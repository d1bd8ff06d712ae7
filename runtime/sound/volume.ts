import { CLAMP } from '../core/macros.ts';
import type { Ref } from '../core/types.ts';
import type { Channel } from './channel.ts';
import { mixer } from './mixer.ts';
import { channels, master } from './voices.ts';

/** A voice's volume, as the overall volume scales it. */
export function scaled(volume: number): number {
  return master.digital < 0 ? volume : ((volume | 0) * master.digital) / 255;
}

/** A channel's volume without that scale. As in Allegro, it is worked back, so it can lose a little. */
export function ownVolume({ volume: { value } }: Channel): number {
  if (master.digital < 0) return value;
  return master.digital && CLAMP(0, ((value * 255) / master.digital) | 0, 255);
}

export function setOwnVolume(channel: Channel, volume: number): void {
  channel.volume.set(scaled(volume));
  channel.updateLevels();
}

/** Sets the overall volumes of samples and of music, from 0 to 255. A negative one is left as it is. */
export function set_volume(digi_volume: number, midi_volume: number): void {
  if ((midi_volume | 0) >= 0) master.music = Math.min(midi_volume | 0, 255);
  if ((digi_volume | 0) < 0) return;
  const volumes = channels.map(ownVolume);
  master.digital = Math.min(digi_volume | 0, 255);
  for (const [index, channel] of channels.entries()) setOwnVolume(channel, volumes[index]);
}

/** Reads the overall volumes, each of which is -1 until it is set. */
export function get_volume(digi_volume: Ref<number> | null, midi_volume: Ref<number> | null): void {
  if (digi_volume) digi_volume.value = master.digital;
  if (midi_volume) midi_volume.value = master.music;
}

/** Does nothing: the volume of the player's own sound card is theirs to set. */
export function set_hardware_volume(_digi_volume: number, _midi_volume: number): void {}

/** Gives -1 for both, as Allegro does where the sound card's volume is unknown. */
export function get_hardware_volume(digi_volume: Ref<number> | null, midi_volume: Ref<number> | null): void {
  if (digi_volume) digi_volume.value = -1;
  if (midi_volume) midi_volume.value = -1;
}

/**
 * Halves every voice `scale` times, trading loudness for room before the mix clips. The default is 1, and
 * a negative one leaves room for all the voices at once.
 */
export function set_volume_per_voice(scale: number): void {
  scale |= 0;
  mixer.volumeScale = scale >= 0 ? scale : 1 + Math.ceil(Math.log2(Math.max(channels.length, 2)));
  for (const channel of channels) channel.updateLevels();
}
