// The MIDI player that a program sees: it keeps `midi_pos` and calls the callbacks, on a timer.
// The sound comes from performer.ts, which follows its cues.

import { onExit } from '../../core/lifecycle.ts';
import { FALSE, type Flag } from '../../core/types.ts';
import { install_int_ex, remove_int } from '../../time/timers.ts';
import { MSEC_TO_TIMER } from '../../time/units.ts';
import { onSoundRemoved } from '../install.ts';
import { soundVariables } from '../variables.ts';
import { type Listener, readEvents } from './events.ts';
import { cue, cut, playLive } from './performer.ts';
import { Sequencer } from './sequencer.ts';
import { type MIDI, checkSong, onSongDestroyed } from './song.ts';

/** A song starts, or goes on after a seek, this long after the call. */
const LEAD_IN_MS = 20;

const CALLBACKS: Listener = {
  message: (status, byte1, byte2) => soundVariables.midi_msg_callback?.(status, byte1, byte2),
  meta: (type, data) => soundVariables.midi_meta_callback?.(type, data, data.length),
  sysex: (data) => soundVariables.midi_sysex_callback?.(data, data.length),
};

let current: Sequencer | undefined;
let isPaused = false;

function tick(): void {
  const sequencer = current!;
  const outcome = sequencer.step();
  if (sequencer.isAbandoned) return;
  // At the song's own end, its last notes are left to die away.
  if (outcome === 'ended') return forgetSong();
  if (isPaused) return;
  if (outcome === 'jumped') remove_int(tick);
  install_int_ex(tick, sequencer.wait);
}

function begin(sequencer: Sequencer, wait = MSEC_TO_TIMER(LEAD_IN_MS)): void {
  current = sequencer;
  isPaused = false;
  install_int_ex(tick, wait);
  cue(sequencer, wait);
}

function forgetSong(): void {
  remove_int(tick);
  if (current) current.isAbandoned = true;
  current = undefined;
  if (soundVariables.midi_pos >= 0) soundVariables.midi_pos = -soundVariables.midi_pos || -1;
}

/** Stops the song, and makes `midi_pos` negative. */
export function stop_midi(): void {
  forgetSong();
  cut();
}

/** Starts a song in place of any other, once or for ever, and gives 0. `null` stops the music. */
export function play_midi(midi: MIDI | null, loop: Flag): number {
  if (midi) checkSong(midi, 'play_midi');
  stop_midi();
  if (!midi) return 0;
  soundVariables.midi_loop_start = soundVariables.midi_loop_end = -1;
  onSongDestroyed((song) => song === current?.song && stop_midi());
  onSoundRemoved(stop_midi);
  onExit(stop_midi);
  begin(new Sequencer(midi, Boolean(loop), soundVariables, CALLBACKS));
  return 0;
}

/** Starts a song that goes back to the beat `loop_start` whenever it reaches `loop_end`. -1 is either end. */
export function play_looped_midi(midi: MIDI | null, loop_start: number, loop_end: number): number {
  play_midi(midi, true);
  soundVariables.midi_loop_start = loop_start;
  soundVariables.midi_loop_end = loop_end;
  return 0;
}

/** Silences the song, and holds its place. */
export function midi_pause(): void {
  if (!current) return;
  isPaused = true;
  remove_int(tick);
  cut();
}

/** Goes on with a song that `midi_pause` held. */
export function midi_resume(): void {
  // Allegro would stall for good on a song that was paused before its first step.
  if (current && isPaused) begin(current, current.wait || undefined);
}

/**
 * Moves the song to a beat and gives 0, or -1 if there is no song. A beat past the end stops it, and gives
 * 1, or starts a looping one again, and gives 2.
 */
export function midi_seek(target: number): number {
  const sequencer = current;
  if (!sequencer) return -1;
  midi_pause();
  if (sequencer.seek(target | 0)) {
    begin(sequencer);
    return 0;
  }
  if (sequencer.isAbandoned) return 1;
  forgetSong();
  if (!sequencer.isLooping) return 1;
  begin(new Sequencer(sequencer.song, true, soundVariables, CALLBACKS));
  return 2;
}

/** A song's length in whole seconds. As in Allegro, finding it stops the song that is playing. */
export function get_midi_length(midi: MIDI): number {
  checkSong(midi, 'get_midi_length');
  play_midi(midi, FALSE);
  midi_seek(0x7fff_ffff);
  return soundVariables.midi_time;
}

/** Plays the first `length` bytes of some MIDI messages at once, over any song. */
export function midi_out(data: ArrayLike<number>, length: number = data.length): void {
  onSoundRemoved(stop_midi);
  const bytes = Uint8Array.from({ length: Math.min(length, data.length) }, (_, at) => data[at]);
  readEvents(bytes, {
    ...CALLBACKS,
    message(status, byte1, byte2) {
      CALLBACKS.message(status, byte1, byte2);
      playLive(status, byte1, byte2);
    },
  });
}

/** Gives 0. Every instrument is always ready for `midi_out`. */
export function load_midi_patches(): number {
  return 0;
}
