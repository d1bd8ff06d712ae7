// Loads each kind of sound file, and plays the samples over each other.
import {
  DIGI_AUTODETECT,
  MIDI_NONE,
  allegro_init,
  allegro_message,
  destroy_midi,
  get_midi_length,
  install_sound,
  load_midi,
  load_sample,
  play_sample,
  rest,
  save_sample,
} from 'mode13h';

const SAMPLES =
  'mono8.wav stereo8.wav mono16.wav stereo16.wav old.voc new.voc short.wav float.wav tune.mid none.wav'.split(
    ' ',
  );
const SONGS = ['tune.mid', 'tune.rmi', 'type2.mid', 'mono8.wav'];

function checksum(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => (sum * 31 + byte) % 1000003, 0);
}

allegro_init();
install_sound(DIGI_AUTODETECT, MIDI_NONE, null);
for (let i = 0; i < 10; i++) {
  const s = load_sample(SAMPLES[i]);
  allegro_message('%s: %s\n', SAMPLES[i], s ? 'loaded' : 'refused');
  if (!s) continue;
  allegro_message('  %d bits, stereo %d, %d Hz, priority %d\n', s.bits, s.stereo, s.freq, s.priority);
  allegro_message('  %d frames, loop to %d, sum %d\n', s.len, s.loop_end, checksum(s.data));
  allegro_message('  voice %d, saved %d\n', play_sample(s, 200, i * 50, 900, i & 1), save_sample('x.wav', s));
  rest(7);
}
for (let i = 0; i < 4; i++) {
  const m = load_midi(SONGS[i]);
  allegro_message('%s: %s\n', SONGS[i], m ? 'loaded' : 'refused');
  if (!m) continue;
  allegro_message('  %d divisions, %d seconds\n', m.divisions, get_midi_length(m));
  allegro_message('  sum %d, third track %d\n', checksum(m.track[1].data!), m.track[2].len);
  destroy_midi(m);
}
rest(100);
