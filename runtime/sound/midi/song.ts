// MIDI songs: their shape, and their life in the memory.

import { allocate, release } from '../../core/heap.ts';
import { u8 } from '../../core/memory.ts';

/** The most tracks that a song may have. */
export const MIDI_TRACKS = 32;

/** A MIDI song. */
export interface MIDI {
  /** The ticks in a quarter note. */
  divisions: number;
  /** Always `MIDI_TRACKS` long. `data` holds a track's events as a MIDI file has them, or is `null`. */
  readonly track: readonly { readonly data: Uint8Array | null; readonly len: number }[];
}

const destroyed = /* @__PURE__ */ new WeakSet<MIDI>();
let stopPlaying: ((midi: MIDI) => void) | undefined;

/** Plugs in the player, which a program that only loads songs does not bundle. */
export function onSongDestroyed(stop: typeof stopPlaying): void {
  stopPlaying = stop;
}

function copyToMemory(events: Uint8Array): Uint8Array {
  const address = allocate(events.length, 'MIDI');
  u8.set(events, address);
  return u8.subarray(address, address + events.length);
}

/** Makes a song from copies of these tracks. An empty one, or `null`, is left unused. */
export function MIDI(divisions: number, tracks: readonly (Uint8Array | null)[]): MIDI {
  if (tracks.length > MIDI_TRACKS) throw new Error(`MIDI: a song has at most ${MIDI_TRACKS} tracks`);
  const track = Array.from({ length: MIDI_TRACKS }, (_, index) => {
    const events = tracks[index];
    return { data: events?.length ? copyToMemory(events) : null, len: events?.length ?? 0 };
  });
  return { divisions: divisions | 0, track };
}

/** Throws in the name of `call` unless `midi` is a song that still has its tracks. */
export function checkSong(midi: MIDI, call: string): void {
  if (!midi) throw new Error(`${call}: the song is null; check that it loaded`);
  if (!midi.track) throw new Error(`${call}: that is not a MIDI song`);
  if (destroyed.has(midi)) throw new Error(`${call}: the song was destroyed`);
}

/** Stops a song if it is playing, and frees it. `null` is ignored. */
export function destroy_midi(midi: MIDI | null): void {
  if (!midi) return;
  checkSong(midi, 'destroy_midi');
  stopPlaying?.(midi);
  for (const { data } of midi.track) if (data) release(data.byteOffset);
  destroyed.add(midi);
}

/** Does nothing: only DOS had to lock a song in memory. */
export function lock_midi(_midi: MIDI): void {}
