// The recording chapter, on a machine that has no recording device.

import { errorVariables } from '../core/errors.ts';
import { settings } from '../core/settings.ts';
import type { Flag } from '../core/types.ts';
import { DIGI_NONE, MIDI_NONE } from './drivers.ts';
import { isSoundInstalled } from './install.ts';

/** For `set_sound_input_source`: the microphone. */
export const SOUND_INPUT_MIC = 1;
/** For `set_sound_input_source`: the line input. */
export const SOUND_INPUT_LINE = 2;
/** For `set_sound_input_source`: the CD. */
export const SOUND_INPUT_CD = 3;

function obstacle(digi: number, midi: number): string | undefined {
  if (!isSoundInstalled) return 'Sound system not installed';
  if (digi !== DIGI_NONE) return 'Digital input driver not found';
  return midi === MIDI_NONE ? undefined : 'MIDI input driver not found';
}

/** Gives -1, with the cause in `allegro_error`, unless it is asked for no device of either kind. */
export function install_sound_input(digi: number, midi: number): number {
  const cause = obstacle(digi, midi);
  errorVariables.allegro_error = cause ? settings.text(cause) : '';
  return cause ? -1 : 0;
}

/** Does nothing, as there is no recording device. */
export function remove_sound_input(): void {}

/** The sample sizes that can be recorded: 0, for none. */
export function get_sound_input_cap_bits(): number {
  return 0;
}

/** Whether stereo can be recorded: 0. */
export function get_sound_input_cap_stereo(): number {
  return 0;
}

/** The highest rate at which a format can be recorded: 0. */
export function get_sound_input_cap_rate(_bits: number, _stereo: Flag): number {
  return 0;
}

/** Whether a format can be recorded: 0. */
export function get_sound_input_cap_parm(_rate: number, _bits: number, _stereo: Flag): number {
  return 0;
}

/** Gives -1, as there is no source to choose. */
export function set_sound_input_source(_source: number): number {
  return -1;
}

/** Gives 0, which says that recording did not start. */
export function start_sound_input(_rate: number, _bits: number, _stereo: Flag): number {
  return 0;
}

/** Does nothing, as there is no recording device. */
export function stop_sound_input(): void {}

/** Gives 0, which says that nothing was recorded. */
export function read_sound_input(_buffer: ArrayBufferView): number {
  return 0;
}
