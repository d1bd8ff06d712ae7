import * as allegro from '../../../index.ts';
import { host } from '../../../runtime/core/host.ts';
import { keep, noise } from '../support.ts';
import type { Area, Case } from '../types.ts';

// Native Allegro gets a driver like a sound card's, whose buffer is one frame of a game long.
const header = `
#ifdef __wasm__
static int find_card(void) { return DIGI_AUTODETECT; }
static int mix(void) { return rest(16), LAST_SAMPLE; }
#else
#include <allegro/internal/aintern.h>
enum { FRAMES = 16 * 48 };
static int succeed(int input) { return TRUE; }
static void ignore(void *mutex) {}
static void *create_mutex(void) { return ignore; }
static DIGI_DRIVER card;
static int start_card(int input, int voices) { card.voices = voices; return _mixer_init(2 * FRAMES, 48000, TRUE, TRUE, &card.voices); }
#define MIXER(name) .name = _mixer_##name
static DIGI_DRIVER card = {
  .id = 1, .ascii_name = "", .max_voices = 64, .detect = succeed, .init = start_card, MIXER(init_voice),
  MIXER(release_voice), MIXER(start_voice), MIXER(loop_voice), MIXER(set_volume), MIXER(set_frequency), MIXER(set_pan),
  MIXER(ramp_volume), MIXER(sweep_frequency), MIXER(sweep_pan)};
static _DRIVER_INFO *cards(void) { static _DRIVER_INFO list[] = {{1, &card, TRUE}, {0}}; return list; }

static int find_card(void) {
  system_driver->digi_drivers = cards, system_driver->create_mutex = create_mutex;
  system_driver->lock_mutex = system_driver->unlock_mutex = ignore;
  return card.id;
}
static int mix(void) {
  static short out[2 * FRAMES];
  return _mix_some_samples((uintptr_t)out, 0, TRUE), out[2 * FRAMES - 2];
}
#endif

static void start_sound(int quality, int voices, int bits, int stereo) {
  set_mixer_quality(quality), reserve_voices(voices, -1), install_sound(find_card(), MIDI_NONE, NULL), set_volume_per_voice(-1);
  SAMPLE *spl = create_sample(bits, stereo, 22050, 9000);
  for (int i = 0; i < 9000 * bits / 8 * (1 + stereo); i++) ((char *)spl->data)[i] = noise();
  for (int i = 0; i < voices; i++) play_sample(spl, 200, i * 7, 700 + i * 40, TRUE);
}`;

function mixing(quality: number, voices: number, bits: number, stereo: number): Case {
  return {
    family: 'sound',
    name: `mix 16 ms of ${voices} voices, ${bits}-bit ${stereo ? 'stereo' : 'mono'}, quality ${quality}`,
    setUp: `start_sound(${quality}, ${voices}, ${bits}, ${stereo});`,
    body: 'keep(mix());',
    ts() {
      allegro.set_mixer_quality(quality);
      allegro.reserve_voices(voices, -1);
      allegro.install_sound(allegro.DIGI_AUTODETECT, allegro.MIDI_NONE);
      allegro.set_volume_per_voice(-1);
      const spl = allegro.create_sample(bits, stereo, 22_050, 9000);
      spl.data.set(spl.data.map(noise));
      for (let i = 0; i < voices; i++) allegro.play_sample(spl, 200, i * 7, 700 + i * 40, true);
      let last = 0;
      host.playSound = (samples) => (last = samples[samples.length - 2]);
      return () => {
        allegro.rest(16);
        keep(last);
      };
    },
  };
}

export default {
  header,
  cases: [
    mixing(2, 8, 8, 0),
    mixing(2, 8, 16, 0),
    mixing(2, 32, 16, 1),
    mixing(1, 8, 16, 0),
    mixing(0, 8, 8, 0),
  ],
} satisfies Area;
