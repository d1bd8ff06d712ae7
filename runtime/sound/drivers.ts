// The drivers that programs can ask about. There is one of each kind, whichever card a program names.

/** For `install_sound`: use the software mixer. */
export const DIGI_AUTODETECT = -1;
/** For `install_sound`: play no samples. */
export const DIGI_NONE = 0;
/** For `install_sound`: use the software synthesiser. */
export const MIDI_AUTODETECT = -1;
/** For `install_sound`: songs keep time, but are silent. */
export const MIDI_NONE = 0;
/** For `install_sound`: the same as `MIDI_AUTODETECT` here. */
export const MIDI_DIGMID = 0x4449_4749;
/** The most voices that `reserve_voices` can ask of the mixer. */
export const DIGI_VOICES = 64;
/** The most voices that `reserve_voices` can ask of the synthesiser. */
export const MIDI_VOICES = 64;

/** What a program can read of a digital sound driver. */
export interface DIGI_DRIVER {
  readonly id: number;
  readonly name: string;
  readonly desc: string;
  readonly ascii_name: string;
  /** How many voices can sound at once. */
  readonly voices: number;
  readonly basevoice: number;
  readonly max_voices: number;
  /** How many voices it has without `reserve_voices`. */
  readonly def_voices: number;
}

/** What a program can read of a MIDI driver. */
export type MIDI_DRIVER = DIGI_DRIVER;

export const NO_DRIVER: DIGI_DRIVER = {
  id: 0,
  name: '',
  desc: '',
  ascii_name: 'No sound',
  voices: 0,
  basevoice: 0,
  max_voices: 0xffff,
  def_voices: 0,
};
