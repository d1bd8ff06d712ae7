// Samples, streams and songs. C may change them while they play, or make its own.

import { u16, u8 } from '../../../../runtime/core/memory.ts';
import type { AUDIOSTREAM } from '../../../../runtime/sound/index.ts';
import { type MIDI, MIDI_TRACKS } from '../../../../runtime/sound/midi/song.ts';
import { type SAMPLE, frameSize } from '../../../../runtime/sound/sample.ts';
import * as layouts from '../layouts.ts';
import { allocateZeros, readWord } from '../memory.ts';
import { type Conversion, bytes } from './conversion.ts';
import { SharedStructs, addressOf, writeFields } from './structs.ts';

function dataRange(spl: SAMPLE): [start: number, end: number] {
  const start = readWord(addressOf(spl) + layouts.SAMPLE.at.data);
  return [start, start + spl.len * frameSize(spl)];
}

export const sample: SharedStructs<SAMPLE> = new SharedStructs<SAMPLE>(
  layouts.SAMPLE,
  { data: bytes },
  {
    get data() {
      return u8.subarray(...dataRange(this as SAMPLE));
    },
    get data16() {
      const [start, end] = dataRange(this as SAMPLE);
      return u16.subarray(start >> 1, end >> 1);
    },
  },
);

export const audioStream: SharedStructs<AUDIOSTREAM> = new SharedStructs<AUDIOSTREAM>(layouts.AUDIOSTREAM, {
  samp: sample,
});

const { MIDI: SONG, MIDI_TRACK: TRACK } = layouts;
const trackAddress = (song: number, index: number): number => song + SONG.at.track + index * TRACK.size;

export const songs: SharedStructs<MIDI> = new SharedStructs<MIDI>(
  SONG,
  {},
  {
    get track() {
      return Array.from({ length: MIDI_TRACKS }, (_, index) => {
        const track = trackAddress(addressOf(this), index);
        const [start, len] = [readWord(track + TRACK.at.data), readWord(track + TRACK.at.len)];
        return { data: start ? u8.subarray(start, start + len) : null, len };
      });
    },
  },
);

export const midi: Conversion<MIDI | null> = {
  from: (address) => songs.from(address),
  to(song) {
    if (!song || addressOf(song)) return songs.to(song);
    const tracks = song.track;
    const address = songs.moveTo(allocateZeros(SONG.size), song);
    tracks.forEach((track, index) =>
      writeFields(trackAddress(address, index), TRACK, track, { data: bytes }),
    );
    return address;
  },
};
