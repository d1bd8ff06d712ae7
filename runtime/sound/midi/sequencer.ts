// Steps through a song with Allegro's arithmetic, so that `midi_pos` moves at the same instants.
// Times are in the timer's units, TIMERS_PER_SECOND to a second.

import { BPS_TO_TIMER, MSEC_TO_TIMER, TIMERS_PER_SECOND } from '../../time/units.ts';
import { soundVariables } from '../variables.ts';
import { EventReader, type Listener } from './events.ts';
import type { MIDI } from './song.ts';

/** Where a sequencer shows how far it has got. */
export interface Progress {
  midi_pos: number;
  midi_time: number;
}

export interface SongListener extends Listener {
  /** The song is about to go back to its loop's start. */
  loop?(): void;
}

/** What came of a step. After a jump to a loop's starting beat, the next wait is counted afresh. */
export type Outcome = 'playing' | 'jumped' | 'ended';

interface Track {
  readonly events: EventReader;
  /** The time until its next event. */
  wait: number;
}

const SET_TEMPO = 0x51;
const STEPS_PER_SECOND = 40;

export class Sequencer {
  readonly song: MIDI;
  readonly isLooping: boolean;
  /** Set once the song is stopped, which a listener may do in the middle of a step. */
  isAbandoned = false;
  /** Whether the events that it passes on are being skipped over. */
  isSeeking = false;
  /** The time until the next step. */
  wait = 0;
  /** How many times it has played what was due since the song's start. */
  steps = 0;

  readonly #progress: Progress;
  readonly #listener: SongListener;
  #tracks: Track[] = [];
  #elapsed = 0;
  #beatLeft = 0;
  #tickLength = 0;
  #nextTickLength = 0;

  constructor(song: MIDI, isLooping: boolean, progress: Progress, listener: SongListener) {
    this.song = song;
    this.isLooping = isLooping;
    this.#progress = progress;
    this.#listener = {
      ...listener,
      meta: (type, data) => {
        if (type === SET_TEMPO) this.#setTempo((data[0] << 16) | (data[1] << 8) | data[2]);
        listener.meta?.(type, data);
      },
    };
    this.rewind();
  }

  rewind(): void {
    this.#progress.midi_pos = this.#progress.midi_time = 0;
    this.wait = this.steps = this.#elapsed = this.#beatLeft = this.#nextTickLength = 0;
    this.#tickLength = Math.max(Math.trunc(TIMERS_PER_SECOND / 2 / this.song.divisions), 1);
    this.#tracks = this.song.track
      .flatMap(({ data }) => (data ? new EventReader(data) : []))
      .map((events) => ({ events, wait: events.readNumber() * this.#tickLength }));
  }

  /** Lets `wait` pass and plays what is then due, looping if that was the end. */
  step(): Outcome {
    if (this.#advance()) return 'playing';
    const start = soundVariables.midi_loop_start;
    if (!this.isLooping || this.isAbandoned || start > this.#progress.midi_pos) return 'ended';
    this.#listener.loop?.();
    if (start <= 0) this.rewind();
    else if (!this.seek(start)) return 'ended';
    // A loop that takes no time would hang Allegro.
    if (!this.#playDue()) return 'ended';
    return start > 0 ? 'jumped' : 'playing';
  }

  /** Runs, in no time, up to the step that reaches a beat. Says whether the song lasts that long. */
  seek(beat: number): boolean {
    if (beat <= this.#progress.midi_pos) this.rewind();
    return this.#skipWhile(() => this.#progress.midi_pos + this.#beatsInWait() < beat);
  }

  /** Runs, in no time, to where another sequencer of this song was after so many `steps`. */
  catchUp(steps: number): void {
    this.#skipWhile(() => this.steps < steps);
  }

  #skipWhile(isShort: () => boolean): boolean {
    let goesOn = true;
    this.isSeeking = true;
    while (goesOn && isShort()) goesOn = this.#advance();
    this.isSeeking = false;
    return goesOn;
  }

  /** Plays the events that are due after `wait`, and works out the next. Says whether the song goes on. */
  #playDue(): boolean {
    this.steps++;
    for (const track of this.#tracks) {
      for (track.wait -= this.wait; track.wait <= 0 && !track.events.isFinished;) {
        track.events.readEvent(this.#listener);
        if (this.isAbandoned) return false;
        track.wait += track.events.readNumber() * this.#tickLength;
      }
    }
    this.#tracks = this.#tracks.filter(({ events }) => !events.isFinished);
    const beats = this.#beatsInWait();
    this.#progress.midi_pos += beats;
    this.#beatLeft += beats * this.#beatLength - this.wait;
    if (this.#nextTickLength > 0) this.#changeTempo();
    const soonest = Math.min(...this.#tracks.map(({ wait }) => wait));
    // As in Allegro, events that come closer together than this are played late, in a bunch.
    this.wait = Math.max(soonest, BPS_TO_TIMER(STEPS_PER_SECOND));
    const end = soundVariables.midi_loop_end;
    return this.#tracks.length > 0 && !(end > 0 && this.#progress.midi_pos >= end);
  }

  get #beatLength(): number {
    return this.#tickLength * this.song.divisions;
  }

  #beatsInWait(): number {
    return Math.max(Math.floor((this.wait - this.#beatLeft) / this.#beatLength) + 1, 0);
  }

  #advance(): boolean {
    this.#elapsed += this.wait;
    this.#progress.midi_time = Math.trunc(this.#elapsed / TIMERS_PER_SECOND);
    return this.#playDue();
  }

  #setTempo(microsecondsPerBeat: number): void {
    this.#nextTickLength = Math.trunc(
      MSEC_TO_TIMER(Math.trunc(microsecondsPerBeat / 1000)) / this.song.divisions,
    );
  }

  /** As in Allegro, what is left of each wait is rounded down to whole ticks. */
  #changeTempo(): void {
    const rescale = (time: number): number => Math.trunc(time / this.#tickLength) * this.#nextTickLength;
    for (const track of this.#tracks) track.wait = rescale(track.wait);
    this.#beatLeft = rescale(this.#beatLeft);
    this.#tickLength = this.#nextTickLength;
    this.#nextTickLength = 0;
  }
}
