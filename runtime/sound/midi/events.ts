// Reading a stream of MIDI events.

/** The high half of a channel message's status byte. */
export const NOTE_OFF = 0x8;
export const NOTE_ON = 0x9;
export const CONTROL = 0xb;
export const PROGRAM = 0xc;
export const PITCH_BEND = 0xe;
const CHANNEL_PRESSURE = 0xd;

const SYSEX = 0xf0;
const SONG_POSITION = 0xf2;
const SONG_SELECT = 0xf3;
const SYSEX_CONTINUED = 0xf7;
const META = 0xff;
const END_OF_TRACK = 0x2f;
/** The greatest number that the format allows. */
const MAX_NUMBER = 0xfff_ffff;

export interface Listener {
  /** As in Allegro, a byte that the message lacks is whatever follows it. */
  message(status: number, byte1: number, byte2: number): void;
  meta?(type: number, data: Uint8Array): void;
  sysex?(data: Uint8Array): void;
}

function dataSize(status: number): number {
  const kind = status >> 4;
  if (kind === PROGRAM || kind === CHANNEL_PRESSURE || status === SONG_SELECT) return 1;
  return (kind >= NOTE_OFF && kind <= PITCH_BEND) || status === SONG_POSITION ? 2 : 0;
}

export class EventReader {
  readonly #bytes: Uint8Array;
  #at = 0;
  #runningStatus = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isFinished(): boolean {
    return this.#at >= this.#bytes.length;
  }

  /** Whether the next byte is data that no message has room for. */
  get isAtStrayData(): boolean {
    return this.#bytes[this.#at] < 128 && dataSize(this.#runningStatus) === 0;
  }

  /** A delay or a size, seven bits to a byte. */
  readNumber(): number {
    let [number, byte] = [0, 0];
    do {
      byte = this.#bytes[this.#at++] ?? 0;
      number = Math.min(number * 128 + (byte & 127), MAX_NUMBER);
    } while (byte & 128);
    return number;
  }

  readEvent(listener: Listener): void {
    const bytes = this.#bytes;
    const status = bytes[this.#at] & 128 ? bytes[this.#at++] : this.#runningStatus;
    if (status === META) {
      const type = bytes[this.#at++] ?? END_OF_TRACK;
      const data = this.#readBlock();
      if (type === END_OF_TRACK) this.#at = bytes.length;
      listener.meta?.(type, data);
    } else if (status === SYSEX || status === SYSEX_CONTINUED) {
      const data = this.#readBlock();
      listener.sysex?.(data);
    } else {
      this.#runningStatus = status;
      listener.message(status, bytes[this.#at] ?? 0, bytes[this.#at + 1] ?? 0);
      this.#at += dataSize(status);
    }
  }

  #readBlock(): Uint8Array {
    const size = this.readNumber();
    return this.#bytes.subarray(this.#at, (this.#at += size));
  }
}

/** Reads events that have no delays between them. */
export function readEvents(bytes: Uint8Array, listener: Listener): void {
  for (const reader = new EventReader(bytes); !reader.isFinished;) {
    if (reader.isAtStrayData) reader.readNumber();
    else reader.readEvent(listener);
  }
}
