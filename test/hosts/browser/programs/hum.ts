// Plays a steady level, or a song. Any key then keeps it busy for a while, with no safe point.

import * as al from 'mode13h';

const realTime = (): number => new Event('now').timeStamp;

al.allegro_init();
al.install_keyboard();
al.install_sound(al.DIGI_AUTODETECT, al.MIDI_AUTODETECT, null);
const song = al.load_midi('song.mid');
if (song) {
  al.play_midi(song, true);
} else {
  const level = al.create_sample(8, false, 8000, 8000);
  level.data.fill(200);
  al.play_sample(level, 255, 128, 1000, true);
}
al.allegro_message('ready\n');

for (;;) {
  al.readkey();
  for (const end = realTime() + 400; realTime() < end;);
  al.allegro_message('was busy\n');
}
