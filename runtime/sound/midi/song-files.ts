// Loading songs.

import type { Flag } from '../../core/types.ts';
import { parseFile } from '../../files/container.ts';
import { demand, withinLimit } from '../../files/failure.ts';
import { type PACKFILE, parsePackfile } from '../../files/packfile.ts';
import type { Reader } from '../../files/reader.ts';
import { MIDI, MIDI_TRACKS } from './song.ts';

const IBK_SIZE = 128 * 16;

function readTrack(reader: Reader): Uint8Array {
  demand(reader.tag(4) === 'MTrk', 'a track does not start with MTrk');
  return reader.take(reader.i32be());
}

function readSong(reader: Reader): MIDI {
  let signature = reader.tag(4);
  if (signature === 'RIFF' && reader.tag(16).startsWith('RMID', 4)) signature = reader.tag(4);
  demand(signature === 'MThd', 'it is not a MIDI file');
  reader.skip(4);
  const [type, length, divisions] = [reader.u16be(), reader.u16be(), reader.u16be()];
  demand(type <= 1, `it is of type ${type}, not 0 or 1`);
  demand(withinLimit(length, MIDI_TRACKS, 'tracks'), 'it has no tracks');
  demand(divisions, 'it has no ticks in a beat');
  return MIDI(
    divisions,
    Array.from({ length }, () => readTrack(reader)),
  );
}

/** Loads a .mid or .rmi file of up to 32 tracks. Gives `null`, with `allegro_error`, if it cannot. */
export function load_midi(filename: string): MIDI | null {
  return parseFile('load_midi', filename, readSong);
}

/** Like `load_midi`, from an open file. */
export function load_midi_pf(f: PACKFILE): MIDI | null {
  return parsePackfile('load_midi_pf', f, readSong);
}

/** Checks a bank of AdLib instruments, and gives 0 if it is one. As with any other card, it changes no sound. */
export function load_ibk(filename: string, _drums: Flag): number {
  const isBank = parseFile('load_ibk', filename, (reader) => {
    demand(reader.tag(4) === 'IBK\x1a' && reader.has(IBK_SIZE), 'it is not an IBK file');
    return true;
  });
  return isBank ? 0 : -1;
}
