import { type DIGI_DRIVER, type MIDI_DRIVER, NO_DRIVER } from './drivers.ts';

type MessageCallback = (msg: number, byte1: number, byte2: number) => void;
type MetaCallback = (type: number, data: Uint8Array, length: number) => void;
type SysexCallback = (data: Uint8Array, length: number) => void;

/** The digital sound driver in use. */
export let digi_driver: DIGI_DRIVER = NO_DRIVER;
/** The MIDI driver in use. */
export let midi_driver: MIDI_DRIVER = NO_DRIVER;
/** The driver that records sound: always the one named "No sound". */
export let digi_input_driver: DIGI_DRIVER = NO_DRIVER;
/** The driver that records MIDI: always the one named "No sound". */
export let midi_input_driver: MIDI_DRIVER = NO_DRIVER;
/** The ID of the digital sound driver that `install_sound` chose. */
export let digi_card = -1;
/** The ID of the MIDI driver that `install_sound` chose. */
export let midi_card = -1;
/** The beat that the song has reached. It is negative while no song plays. */
export let midi_pos = -1;
/** The seconds that the song has played. */
export let midi_time = 0;
/** The beat that a looping song goes back to, or -1 for its start. */
export let midi_loop_start = -1;
/** The beat at which a song loops or stops, or -1 for its end. */
export let midi_loop_end = -1;
/** Hears each channel message of the song, from an interrupt. */
export let midi_msg_callback: MessageCallback | null = null;
/** Hears each meta-event of the song, such as a lyric, from an interrupt. */
export let midi_meta_callback: MetaCallback | null = null;
/** Hears each system-exclusive message of the song, from an interrupt. */
export let midi_sysex_callback: SysexCallback | null = null;
/** Would hear of recorded sound. There is no recording device, so it is never called. */
export let digi_recorder: (() => void) | null = null;
/** Would hear recorded MIDI. There is no recording device, so it is never called. */
export let midi_recorder: ((data: number) => void) | null = null;

class SoundVariables {
  get digi_driver(): DIGI_DRIVER {
    return digi_driver;
  }
  set digi_driver(value: DIGI_DRIVER) {
    digi_driver = value;
  }
  get midi_driver(): MIDI_DRIVER {
    return midi_driver;
  }
  set midi_driver(value: MIDI_DRIVER) {
    midi_driver = value;
  }
  get digi_input_driver(): DIGI_DRIVER {
    return digi_input_driver;
  }
  set digi_input_driver(value: DIGI_DRIVER) {
    digi_input_driver = value;
  }
  get midi_input_driver(): MIDI_DRIVER {
    return midi_input_driver;
  }
  set midi_input_driver(value: MIDI_DRIVER) {
    midi_input_driver = value;
  }
  get digi_card(): number {
    return digi_card;
  }
  set digi_card(value: number) {
    digi_card = value | 0;
  }
  get midi_card(): number {
    return midi_card;
  }
  set midi_card(value: number) {
    midi_card = value | 0;
  }
  get midi_pos(): number {
    return midi_pos;
  }
  set midi_pos(value: number) {
    midi_pos = value | 0;
  }
  get midi_time(): number {
    return midi_time;
  }
  set midi_time(value: number) {
    midi_time = value | 0;
  }
  get midi_loop_start(): number {
    return midi_loop_start;
  }
  set midi_loop_start(value: number) {
    midi_loop_start = value | 0;
  }
  get midi_loop_end(): number {
    return midi_loop_end;
  }
  set midi_loop_end(value: number) {
    midi_loop_end = value | 0;
  }
  get midi_msg_callback(): MessageCallback | null {
    return midi_msg_callback;
  }
  set midi_msg_callback(value: MessageCallback | null) {
    midi_msg_callback = value;
  }
  get midi_meta_callback(): MetaCallback | null {
    return midi_meta_callback;
  }
  set midi_meta_callback(value: MetaCallback | null) {
    midi_meta_callback = value;
  }
  get midi_sysex_callback(): SysexCallback | null {
    return midi_sysex_callback;
  }
  set midi_sysex_callback(value: SysexCallback | null) {
    midi_sysex_callback = value;
  }
  get digi_recorder(): (() => void) | null {
    return digi_recorder;
  }
  set digi_recorder(value: (() => void) | null) {
    digi_recorder = value;
  }
  get midi_recorder(): ((data: number) => void) | null {
    return midi_recorder;
  }
  set midi_recorder(value: ((data: number) => void) | null) {
    midi_recorder = value;
  }
}

export const soundVariables: SoundVariables = /* @__PURE__ */ new SoundVariables();
