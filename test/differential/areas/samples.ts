// Every millisecond of sound that the two mixers make is compared, as well as what the calls return.

import * as allegro from '../../../index.ts';
import { host } from '../../../runtime/core/host.ts';
import { byte, bytes, computed, flag, int, oneOf, out } from '../arguments.ts';
import { type Area, type Argument, call, snippet } from '../calls.ts';
import { noise, report, reportBytes } from '../support.ts';

const SAMPLES = 6;
const VALUES_PER_MS = 96;

const header = `
#include <dlfcn.h>
static SAMPLE *samples[${SAMPLES}];

/* Stands between the reference's clock and Allegro's mixer. */
UNHOOKED void _mix_some_samples(short *out, unsigned short segment, int is_signed) {
  static const short silence[${VALUES_PER_MS}];
  static void (*mix)(short *, unsigned short, int);
  (mix = mix ?: dlsym((void *)-1, "_mix_some_samples"))(out, segment, is_signed);
  if (memcmp(out, silence, sizeof silence)) report_bytes(out, sizeof silence);
}`;

const samples: allegro.SAMPLE[] = [];

function reportSound(batch: Int16Array): void {
  for (let at = 0; at < batch.length; at += VALUES_PER_MS) {
    const millisecond = batch.subarray(at, at + VALUES_PER_MS);
    if (millisecond.some(Boolean)) reportBytes(millisecond);
  }
}

const sample: Argument<allegro.SAMPLE> = {
  pick: (scene) => [scene.between(0, SAMPLES - 1)],
  declare: 'SAMPLE *$ = samples[(int)next()];',
  make: ([slot]) => samples[slot],
};
const voice = computed((scene) => scene.between(0, scene.chance(0.8) ? 3 : 9));
const frequency = int(100, 96_000);
const time = int(0, 60);

const install = snippet(
  'install_sound',
  { quality: int(0, 2), voices: oneOf(1, 2, 4, 8, 64), scale: int(-1, 3) },
  `remove_sound(); remove_timer(); install_timer(); set_mixer_quality(quality); reserve_voices(voices, -1);
   report(install_sound(DIGI_AUTODETECT, MIDI_NONE, NULL)); set_volume_per_voice(scale);`,
  ({ quality, voices, scale }) => {
    host.playSound = reportSound;
    allegro.remove_sound();
    allegro.remove_timer();
    allegro.install_timer();
    allegro.set_mixer_quality(quality);
    allegro.reserve_voices(voices, -1);
    report(allegro.install_sound(allegro.DIGI_AUTODETECT, allegro.MIDI_NONE, null));
    allegro.set_volume_per_voice(scale);
  },
);

// Loops are long, and about the middle, since Allegro reads outside a sample that has a shorter one.
const createSample = (slot: number) =>
  snippet(
    `sample ${slot}`,
    {
      bits: oneOf(8, 16),
      stereo: flag,
      freq: int(4000, 48_000),
      len: int(600, 2500),
      priority: oneOf(0, 128, 128, 255),
      head: oneOf(0, 1, 140),
      tail: oneOf(0, 0, 1, 140),
      seed: int(0, 1e9),
    },
    `destroy_sample(samples[${slot}]);
     SAMPLE *spl = samples[${slot}] = create_sample(bits, stereo, freq, len);
     spl->priority = priority, spl->loop_start = head, spl->loop_end -= tail;
     for (int i = 0; i < len * bits / 8 * (stereo ? 2 : 1); i++) ((char *)spl->data)[i] = noise(&seed);`,
    ({ bits, stereo, freq, len, priority, head, tail, seed }) => {
      allegro.destroy_sample(samples[slot]);
      const spl = (samples[slot] = allegro.create_sample(bits, stereo, freq, len));
      Object.assign(spl, { priority, loop_start: head, loop_end: len - tail });
      spl.data.set(spl.data.map(noise(seed)));
    },
  );

const rest = call('rest', oneOf(1, 1, 2, 3, 7, 16, 50));

// Allegro also reads before a sample if a voice that has run off its start is started where it stands.
const start = snippet(
  'voice_start',
  { voice, position: int(0, 599) },
  'if (voice_get_position(voice) < 0) voice_set_position(voice, position); voice_start(voice);',
  ({ voice, position }) => {
    if (allegro.voice_get_position(voice) < 0) allegro.voice_set_position(voice, position);
    allegro.voice_start(voice);
  },
);

const playStream = snippet(
  'audio stream',
  {
    len: oneOf(256, 700, 2048),
    bits: oneOf(8, 16),
    stereo: flag,
    freq: int(20_000, 96_000),
    data: bytes(8192),
  },
  `AUDIOSTREAM *stream = play_audio_stream(len, bits, stereo, freq, 200, 90);
   for (int turn = 0; turn < 40; turn++, rest(3)) {
     void *buffer = get_audio_stream_buffer(stream);
     report(buffer != NULL);
     if (buffer) memcpy(buffer, data, len * bits / 8 * (stereo ? 2 : 1)), free_audio_stream_buffer(stream);
   }
   stop_audio_stream(stream);`,
  ({ len, bits, stereo, freq, data }) => {
    const stream = allegro.play_audio_stream(len, bits, stereo, freq, 200, 90)!;
    for (let turn = 0; turn < 40; turn++, allegro.rest(3)) {
      const buffer = allegro.get_audio_stream_buffer(stream);
      report(buffer !== null);
      buffer?.set((bits === 8 ? data : new Uint16Array(data.buffer)).subarray(0, buffer.length));
      if (buffer) allegro.free_audio_stream_buffer(stream);
    }
    allegro.stop_audio_stream(stream);
  },
);

const playSample = call('play_sample', sample, byte, byte, int(100, 2000), flag);

export default {
  header,
  start: [
    install,
    ...Array.from({ length: SAMPLES }, (_, slot) => createSample(slot)),
    playSample,
    playSample,
  ],
  state: [rest],
  calls: [
    rest,
    rest,
    rest,
    playSample,
    playSample,
    start,
    start,
    playStream,
    call('adjust_sample', sample, byte, byte, int(100, 2000), flag),
    call('stop_sample', sample),
    call('allocate_voice', sample),
    call('reallocate_voice', voice, sample),
    ...(['deallocate_voice', 'release_voice', 'voice_stop'] as const).map((name) => call(name, voice)),
    ...(['position', 'volume', 'frequency', 'pan'] as const).map((name) => call(`voice_get_${name}`, voice)),
    ...(['volumeramp', 'frequency_sweep', 'pan_sweep'] as const).map((name) =>
      call(`voice_stop_${name}`, voice),
    ),
    call('voice_set_priority', voice, byte),
    call('voice_set_position', voice, int(-5, 2600)),
    call('voice_set_playmode', voice, int(0, 7)),
    call('voice_set_playmode', voice, oneOf(3, 5, 7)),
    call('voice_set_volume', voice, byte),
    call('voice_set_pan', voice, byte),
    call('voice_set_frequency', voice, frequency),
    call('voice_ramp_volume', voice, time, byte),
    call('voice_sweep_pan', voice, time, byte),
    call('voice_sweep_frequency', voice, time, frequency),
    call('set_volume', int(-50, 300), int(-50, 300)),
    call('get_volume', out(), out()),
    call('get_hardware_volume', out(), out()),
    call('set_volume_per_voice', int(-1, 4)),
    ...(['quality', 'frequency', 'bits', 'channels', 'voices', 'buffer_length'] as const).map((name) =>
      call(`get_mixer_${name}`),
    ),
    snippet('voice_check', { voice, sample }, 'report(voice_check(voice) == sample);', ({ voice, sample }) =>
      report(allegro.voice_check(voice) === sample),
    ),
  ],
} satisfies Area;
