// A General MIDI synthesiser, from spessasynth_core, with a queue of the sound that it has made.

import { type MIDIController, SpessaSynthProcessor } from 'spessasynth_core';
import { FRAMES_PER_MS, MIX_HZ } from '../../core/machine.ts';
import { i32 } from '../../core/memory.ts';
import { bus } from '../bus.ts';
import { soundBank } from './bank.ts';
import { CONTROL, NOTE_OFF, NOTE_ON, PITCH_BEND, PROGRAM } from './events.ts';

/** Sound is made, and messages take effect, in blocks of this length. */
export const BLOCK_MS = 4;

const BLOCK_FRAMES = BLOCK_MS * FRAMES_PER_MS;
/** Room for the longest forecast. */
const QUEUE_FRAMES = 256 * BLOCK_FRAMES;
const FULL_SCALE = 0x80_0000;
const POLYPHONY = 64;

const CHANNELS = 16;
const DRUM_CHANNEL = 9;
const VOLUME = 7;
const PAN = 10;
const SUSTAIN = 64;
const RESET_CONTROLLERS = 121;
const ALL_NOTES_OFF = 123;
/** Allegro spreads the channels out, for songs that set no pan. */
const DEFAULT_PANS = [68, 104, 24, 60, 104, 24];

export class Synthesiser {
  /** Called before each block is made, to send the messages that are due. */
  beforeBlock: (() => void) | undefined;

  readonly #processor = new SpessaSynthProcessor(MIX_HZ, {
    maxBufferSize: BLOCK_FRAMES,
    effectsEnabled: false,
    eventsEnabled: false,
  });
  readonly #left = new Float32Array(QUEUE_FRAMES);
  readonly #right = new Float32Array(QUEUE_FRAMES);
  /** The milliseconds that have been heard, that have been made, and up to which they are not silent. */
  #played = 0;
  #made = 0;
  #soundsUntil = 0;
  #isSounding = false;

  constructor() {
    this.#processor.setSystemParameter('voiceCap', POLYPHONY);
    this.#processor.soundBankManager.addSoundBank(soundBank(), 'main');
    this.startOver();
  }

  get queuedMs(): number {
    return this.#made - this.#played;
  }

  /** As in Allegro, pressure and other drum kits are ignored. */
  send(status: number, byte1: number, byte2: number): void {
    const [kind, channel, first, second] = [status >> 4, status & 15, byte1 & 127, byte2 & 127];
    const processor = this.#processor;
    if (kind === NOTE_OFF) processor.noteOff(channel, first);
    else if (kind === NOTE_ON) processor.noteOn(channel, first, second);
    else if (kind === CONTROL) processor.controllerChange(channel, first as MIDIController, second);
    else if (kind === PROGRAM && channel !== DRUM_CHANNEL) processor.programChange(channel, first);
    else if (kind === PITCH_BEND) processor.pitchWheel(channel, (second << 7) | first);
    this.#isSounding ||= kind === NOTE_ON;
  }

  releaseNotes(): void {
    for (let channel = 0; channel < CHANNELS; channel++) {
      this.#processor.controllerChange(channel, SUSTAIN, 0);
      this.#processor.controllerChange(channel, ALL_NOTES_OFF, 0);
    }
  }

  /** Lets the notes die away, and puts every channel as it is at the start of a song. */
  startOver(): void {
    this.releaseNotes();
    for (let channel = 0; channel < CHANNELS; channel++) {
      this.#processor.controllerChange(channel, RESET_CONTROLLERS, 0);
      this.#processor.controllerChange(channel, VOLUME, 127);
      this.#processor.controllerChange(channel, PAN, DEFAULT_PANS[channel % DEFAULT_PANS.length]);
      this.#processor.programChange(channel, 0);
    }
  }

  /** Ends all sound within two blocks, fading so that it does not click, and drops the rest of the queue. */
  cut(): void {
    this.beforeBlock = undefined;
    const end = (Math.ceil(this.#played / BLOCK_MS) + 1) * BLOCK_MS;
    this.#makeUntil(end);
    const frames = (end - this.#played) * FRAMES_PER_MS;
    for (let frame = 0; frame < frames; frame++) {
      const at = (this.#played * FRAMES_PER_MS + frame) % QUEUE_FRAMES;
      this.#left[at] *= 1 - frame / frames;
      this.#right[at] *= 1 - frame / frames;
    }
    this.#made = end;
    this.#soundsUntil = Math.min(this.#soundsUntil, end);
    this.#processor.stopAllChannels(true);
  }

  /** Adds to the bus the `ms` that begin `ahead` ms from now, and says whether there was anything. */
  play(ahead: number, ms: number, gain: number): boolean {
    const start = this.#played + ahead;
    this.#makeUntil(start + ms);
    if (start >= this.#soundsUntil || gain === 0) return false;
    addToPlane(bus.left, this.#left, start * FRAMES_PER_MS, ms * FRAMES_PER_MS, gain * FULL_SCALE);
    addToPlane(bus.right, this.#right, start * FRAMES_PER_MS, ms * FRAMES_PER_MS, gain * FULL_SCALE);
    return true;
  }

  advance(ms: number): void {
    this.#played += ms;
  }

  #makeUntil(time: number): void {
    for (; this.#made < time; this.#made += BLOCK_MS) {
      this.beforeBlock?.();
      const at = (this.#made * FRAMES_PER_MS) % QUEUE_FRAMES;
      this.#left.fill(0, at, at + BLOCK_FRAMES);
      this.#right.fill(0, at, at + BLOCK_FRAMES);
      if (!this.#isSounding) continue;
      this.#processor.process(this.#left, this.#right, at, BLOCK_FRAMES);
      this.#isSounding = this.#processor.voiceCount > 0;
      this.#soundsUntil = this.#made + BLOCK_MS;
    }
  }
}

function addToPlane(plane: number, queue: Float32Array, start: number, frames: number, scale: number): void {
  for (let to = plane >> 2, end = to + frames, from = start % QUEUE_FRAMES; to < end; to++) {
    i32[to] += queue[from] * scale;
    if (++from === QUEUE_FRAMES) from = 0;
  }
}
