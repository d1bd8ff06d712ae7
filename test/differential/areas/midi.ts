// Songs with changes of tempo are played, looped and sought. Every event is compared, with its time.

import * as allegro from '../../../index.ts';
import { flag, int, oneOf } from '../arguments.ts';
import { type Area, type Argument, call, snippet } from '../calls.ts';
import { noise, report, reportBytes } from '../support.ts';

const BEATS = 12;

/** A track with an event in every beat, since Allegro hangs on a loop that has none. */
function randomTrack(divisions: number, seed: number): number[] {
  const next = noise(seed);
  const data = () => next() & 127;
  const events = [
    () => [0x90 | (next() & 15), data(), data(), 0, data(), data()],
    () => [0xb0 | (next() & 15), data(), data()],
    () => [0xc0 | (next() & 15), data()],
    () => [0xe0 | (next() & 15), data(), data()],
    () => [0xf0, 2, data(), 0xf7],
    () => [0xff, 0x05, 2, data(), data()],
    () => [0xff, 0x51, 3, 1 + (next() & 3), data(), data()],
  ];
  const bytes: number[] = [];
  for (let tick = 0; tick < BEATS * divisions;) {
    const delay = next() % 3 ? next() % divisions : 0;
    bytes.push(0x80 | (delay >> 7), delay & 127, ...events[next() % events.length]());
    tick += delay;
  }
  return [...bytes, 0, 0xff, 0x2f, 0];
}

const SONGS = [24, 96, 120, 384, 960].map((divisions, index) => ({
  divisions,
  tracks: Array.from({ length: index + 1 }, (_, track) => randomTrack(divisions, divisions + track)),
}));

const header = `
static MIDI songs[] = {
  ${SONGS.map(({ divisions, tracks }) => `{${divisions}, {${tracks.map((bytes) => `{(unsigned char[]){${bytes.join()}}, ${bytes.length}}`).join()}}}`).join()}
};
static long started;
UNHOOKED static void report_progress(void) { report(midi_pos); report(midi_time); report(retrace_count - started); }
UNHOOKED static int progress(void) { return midi_pos * 1000 + midi_time; }
static void on_message(int status, int byte1, int byte2) { report(status); report(byte1); report(byte2); report_progress(); }
static void on_sysex(const unsigned char *data, int length) { report_bytes(data, length); }
static void on_meta(int type, const unsigned char *data, int length) { report(type); on_sysex(data, length); }`;

const songs = SONGS.map(({ divisions, tracks }) =>
  allegro.MIDI(
    divisions,
    tracks.map((bytes) => Uint8Array.from(bytes)),
  ),
);
const song: Argument<allegro.MIDI> = {
  pick: (scene) => [scene.between(0, songs.length - 1)],
  declare: 'MIDI *$ = &songs[(int)next()];',
  make: ([index]) => songs[index],
};
let started = 0;

const progress = (): number => allegro.midi_pos * 1000 + allegro.midi_time;

function reportProgress(): void {
  [allegro.midi_pos, allegro.midi_time, allegro.retrace_count - started].forEach(report);
}

const install = snippet(
  'install_sound',
  { song },
  `install_sound(DIGI_NONE, MIDI_AUTODETECT, NULL); stop_midi(); remove_timer(); play_midi(song, TRUE);
   started = retrace_count;
   midi_msg_callback = on_message, midi_meta_callback = on_meta, midi_sysex_callback = on_sysex;`,
  ({ song }) => {
    allegro.install_sound(allegro.DIGI_NONE, allegro.MIDI_AUTODETECT, null);
    allegro.stop_midi();
    allegro.remove_timer();
    allegro.play_midi(song, true);
    started = allegro.retrace_count;
    allegro.globals.midi_msg_callback = (...bytes) => (bytes.forEach(report), reportProgress());
    allegro.globals.midi_meta_callback = (type, data) => (report(type), reportBytes(data));
    allegro.globals.midi_sysex_callback = reportBytes;
  },
);

const listen = snippet(
  'listen',
  { ms: int(25, 900) },
  `for (int last = 0; ms--; rest(1)) {
     if (progress() != last) report(ms), report_progress();
     last = progress();
   }`,
  ({ ms }) => {
    for (let last = 0; ms--; allegro.rest(1)) {
      if (progress() !== last) {
        report(ms);
        reportProgress();
      }
      last = progress();
    }
  },
);

// Allegro stalls if a song is paused before its first step.
const pause = snippet(
  'pause',
  { ms: int(1, 99) },
  'rest(25); midi_pause(); rest(ms); midi_resume();',
  ({ ms }) => {
    allegro.rest(25);
    allegro.midi_pause();
    allegro.rest(ms);
    allegro.midi_resume();
  },
);

const out = snippet(
  'midi_out',
  {},
  'midi_out((unsigned char[]){0x91, 60, 90, 64, 90, 0xF0, 1, 0xF7, 0xE1, 0, 70}, 11);',
  () => allegro.midi_out([0x91, 60, 90, 64, 90, 0xf0, 1, 0xf7, 0xe1, 0, 70], 11),
);

export default {
  header,
  start: [install],
  state: [listen],
  calls: [
    listen,
    pause,
    out,
    call('play_midi', song, flag),
    call('play_looped_midi', song, oneOf(-1, 0, 1, 2, 4), oneOf(-1, 8, 10)),
    call('midi_seek', int(-1, BEATS + 3)),
    call('stop_midi'),
    call('get_midi_length', song),
  ],
} satisfies Area;
