// Installing and removing sound.

import { errorVariables } from '../core/errors.ts';
import { onExit, requireInit } from '../core/lifecycle.ts';
import { DRIVER_ID } from '../core/machine.ts';
import { numberSetting, settings } from '../core/settings.ts';
import { type DIGI_DRIVER, DIGI_VOICES, MIDI_VOICES, NO_DRIVER } from './drivers.ts';
import { mixer, set_mixer_quality } from './mixer.ts';
import { startOutput, stopOutput } from './output.ts';
import { onSampleDestroyed } from './sample.ts';
import { soundVariables } from './variables.ts';
import { channels, master, resetVoices, stop_sample } from './voices.ts';
import { set_volume } from './volume.ts';

const DEFAULT_VOICES = 8;

export let isSoundInstalled = false;
let reserved = { digital: -1, music: -1 };
let stopMusic: (() => void) | undefined;

/** Has `remove_sound` stop the song, without bundling the player. */
export function onSoundRemoved(stop: () => void): void {
  stopMusic = stop;
}

/** A number from the `[sound]` section of the configuration. */
function setting(name: string, fallback: number): number {
  return numberSetting('sound', name) ?? fallback;
}

function describeDriver(ascii_name: string, details: Partial<DIGI_DRIVER>): DIGI_DRIVER {
  const name = settings.text(ascii_name);
  return { ...NO_DRIVER, id: DRIVER_ID, name, desc: name, ascii_name, ...details };
}

/** How many voices a digital driver could have, or 0 once sound is installed. */
export function detect_digi_driver(driver_id: number): number {
  if (isSoundInstalled) return 0;
  return driver_id === DRIVER_ID ? DIGI_VOICES : NO_DRIVER.max_voices;
}

/** How many voices a MIDI driver could have, or 0 once sound is installed. */
export function detect_midi_driver(_driver_id: number): number {
  return isSoundInstalled ? 0 : NO_DRIVER.max_voices;
}

/** Says how many voices `install_sound` should give each driver, up to 64. A negative one is the default. */
export function reserve_voices(digi_voices: number, midi_voices: number): void {
  reserved = { digital: digi_voices | 0, music: midi_voices | 0 };
}

function lackOfVoices(kind: string): number {
  const message = settings.text('Insufficient %s voices available');
  errorVariables.allegro_error = message.replace('%s', () => settings.text(kind));
  return -1;
}

/**
 * Starts the mixer and the synthesiser, unless given `DIGI_NONE` or `MIDI_NONE`. Gives 0, or -1 if
 * `reserve_voices` asked for too many.
 */
export function install_sound(digi: number, midi: number, _cfg_path: string | null = null): number {
  requireInit('install_sound');
  if (isSoundInstalled) return 0;
  const isWanted = (card: number, name: string): boolean =>
    (card === -1 ? setting(name, -1) : card | 0) !== 0;
  const [hasDigital, hasMusic] = [isWanted(digi, 'digi_card'), isWanted(midi, 'midi_card')];
  const asked = reserved.digital >= 0 ? reserved.digital : setting('digi_voices', -1);
  if (asked > (hasDigital ? DIGI_VOICES : 0)) return lackOfVoices('digital');
  if (reserved.music > MIDI_VOICES) return lackOfVoices('MIDI');
  const voices = !hasDigital ? 0 : asked >= 0 ? asked : DEFAULT_VOICES;

  const silence = { ...NO_DRIVER, desc: settings.text('The sound of silence') };
  const limits = { voices, max_voices: DIGI_VOICES, def_voices: DEFAULT_VOICES };
  soundVariables.digi_driver = hasDigital ? describeDriver('Software mixer', limits) : silence;
  soundVariables.midi_driver = hasMusic ? describeDriver('Software synthesizer', {}) : silence;
  soundVariables.digi_card = soundVariables.digi_driver.id;
  soundVariables.midi_card = soundVariables.midi_driver.id;
  errorVariables.allegro_error = '';

  resetVoices(voices);
  mixer.isRunning = hasDigital;
  Object.assign(master, { digital: -1, music: -1, isFlipped: setting('flip_pan', 0) !== 0 });
  set_mixer_quality(setting('quality', mixer.quality));
  set_volume(setting('digi_volume', -1), setting('midi_volume', -1));
  onSampleDestroyed(stop_sample);
  startOutput(channels);
  onExit(remove_sound);
  isSoundInstalled = true;
  return 0;
}

/** Stops all sound. `allegro_exit` does this too. */
export function remove_sound(): void {
  if (!isSoundInstalled) return;
  stopMusic?.();
  stopOutput();
  resetVoices(0);
  mixer.isRunning = false;
  soundVariables.digi_driver = soundVariables.midi_driver = NO_DRIVER;
  isSoundInstalled = false;
}
