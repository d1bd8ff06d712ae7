/* Loads each kind of sound file, and plays the samples over each other. */
#include <allegro.h>

static const char *SAMPLES[] = {"mono8.wav", "stereo8.wav", "mono16.wav", "stereo16.wav", "old.voc",
                                "new.voc", "short.wav", "float.wav", "tune.mid", "none.wav"};
static const char *SONGS[] = {"tune.mid", "tune.rmi", "type2.mid", "mono8.wav"};

static int checksum(const unsigned char *bytes, int size) {
  int sum = 0;
  for (int i = 0; i < size; i++) sum = (sum * 31 + bytes[i]) % 1000003;
  return sum;
}

int main(void) {
  allegro_init();
  install_sound(DIGI_AUTODETECT, MIDI_NONE, NULL);
  for (int i = 0; i < 10; i++) {
    SAMPLE *s = load_sample(SAMPLES[i]);
    allegro_message("%s: %s\n", SAMPLES[i], s ? "loaded" : "refused");
    if (!s) continue;
    int size = s->len * s->bits / 8 * (s->stereo ? 2 : 1);
    allegro_message("  %d bits, stereo %d, %d Hz, priority %d\n", s->bits, s->stereo, s->freq, s->priority);
    allegro_message("  %d frames, loop to %d, sum %d\n", (int)s->len, (int)s->loop_end, checksum(s->data, size));
    allegro_message("  voice %d, saved %d\n", play_sample(s, 200, i * 50, 900, i & 1), save_sample("x.wav", s));
    rest(7);
  }
  for (int i = 0; i < 4; i++) {
    MIDI *m = load_midi(SONGS[i]);
    allegro_message("%s: %s\n", SONGS[i], m ? "loaded" : "refused");
    if (!m) continue;
    allegro_message("  %d divisions, %d seconds\n", m->divisions, get_midi_length(m));
    allegro_message("  sum %d, third track %d\n", checksum(m->track[1].data, m->track[1].len), m->track[2].len);
    destroy_midi(m);
  }
  rest(100);
  return 0;
}
END_OF_MAIN()
