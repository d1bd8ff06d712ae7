// Makes the music heard. A synthesiser cannot be rewound, so for the forecast's sake a second sequencer
// runs ahead of the player's, on the same rules, and what it has played waits in a queue.

import { host } from '../../core/host.ts';
import { MSEC_TO_TIMER } from '../../time/units.ts';
import { type Music, useMusic } from '../output.ts';
import { soundVariables } from '../variables.ts';
import { master } from '../voices.ts';
import { NOTE_ON } from './events.ts';
import { Sequencer } from './sequencer.ts';
import type { MIDI } from './song.ts';
import { BLOCK_MS, Synthesiser } from './synthesiser.ts';

interface Cue {
  song: MIDI;
  isLooping: boolean;
  steps: number;
  wait: number;
}

/** The song's synthesiser, and that of `midi_out`, whose notes cannot wait behind the song's queue. */
let forSong: Synthesiser | undefined;
let forLive: Synthesiser | undefined;
/** It waits until sound is wanted, so that measuring a song, or many seeks in a row, cost nothing. */
let pendingCue: Cue | undefined;

const MUSIC: Music = {
  play(ahead, ms, isForecast) {
    if (pendingCue) perform((forSong ??= new Synthesiser()), pendingCue);
    pendingCue = undefined;
    const gain = master.music < 0 ? 1 : master.music / 255;
    const isSongHeard = forSong?.play(ahead, ms, gain) ?? false;
    return (!isForecast && forLive?.play(0, ms, gain)) || isSongHeard;
  },
  advance(ms) {
    forSong?.advance(ms);
    forLive?.advance(ms);
  },
};

function perform(synthesiser: Synthesiser, { song, isLooping, steps, wait }: Cue): void {
  const sequencer: Sequencer = new Sequencer(
    song,
    isLooping,
    { midi_pos: 0, midi_time: 0 },
    {
      message(status, byte1, byte2) {
        if (!sequencer.isSeeking || status >> 4 > NOTE_ON) synthesiser.send(status, byte1, byte2);
      },
      loop: () => synthesiser.startOver(),
    },
  );
  synthesiser.startOver();
  sequencer.catchUp(steps);
  let countdown = wait - MSEC_TO_TIMER(synthesiser.queuedMs);
  synthesiser.beforeBlock = () => {
    for (countdown -= MSEC_TO_TIMER(BLOCK_MS); countdown <= 0; countdown += sequencer.wait) {
      const outcome = sequencer.step();
      if (outcome === 'jumped') countdown = 0;
      if (outcome !== 'ended') continue;
      synthesiser.beforeBlock = undefined;
      return synthesiser.releaseNotes();
    }
  };
}

/** Whether there is a MIDI driver, and a host that listens. If so, it plugs the music into the mixer. */
function connect(): boolean {
  useMusic(MUSIC);
  return soundVariables.midi_driver.id !== 0 && host.playSound !== undefined;
}

/** Has the song sound from where the player's sequencer stands, whose next step is after `wait`. */
export function cue({ song, isLooping, steps }: Sequencer, wait: number): void {
  if (connect()) pendingCue = { song, isLooping, steps, wait };
}

/** Silences all music at once. */
export function cut(): void {
  pendingCue = undefined;
  forSong?.cut();
  forLive?.cut();
}

/** Plays a message from `midi_out`. One that is not a note also affects the song, as on a sound card. */
export function playLive(status: number, byte1: number, byte2: number): void {
  if (!connect()) return;
  (forLive ??= new Synthesiser()).send(status, byte1, byte2);
  if (status >> 4 > NOTE_ON) forSong?.send(status, byte1, byte2);
}
