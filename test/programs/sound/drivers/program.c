/* What a program can learn of the sound drivers, with and without them. */
#include <allegro.h>

static void describe(const char *what, int result) {
  allegro_message("%s: %d '%s'\n", what, result, result < 0 ? allegro_error : "");
  allegro_message("  %x '%s' '%s' %d\n", digi_driver->id, digi_driver->name, digi_driver->desc, digi_driver->voices);
  allegro_message("  %x '%s' %d, %d Hz\n", midi_driver->id, midi_driver->name, midi_driver->voices, get_mixer_frequency());
}

int main(void) {
  allegro_init();
  describe("detect", detect_digi_driver(DIGI_AUTODETECT));
  describe("record first", install_sound_input(DIGI_AUTODETECT, MIDI_NONE));
  describe("no sound", play_sample(create_sample(8, FALSE, 8000, 8), 255, 128, 1000, FALSE));
  reserve_voices(65, -1);
  describe("too many", install_sound(DIGI_AUTODETECT, MIDI_AUTODETECT, NULL));
  reserve_voices(20, 70);
  describe("too many for MIDI", install_sound(DIGI_AUTODETECT, MIDI_AUTODETECT, NULL));
  reserve_voices(20, -1);
  describe("another card", install_sound(AL_ID('S', 'B', '1', '6'), MIDI_DIGMID, NULL));
  allegro_message("cards %x %x, detect %d\n", digi_card, midi_card, detect_midi_driver(MIDI_DIGMID));
  describe("record", install_sound_input(DIGI_AUTODETECT, MIDI_NONE));
  describe("record MIDI", install_sound_input(DIGI_NONE, MIDI_AUTODETECT));
  describe("record nothing", install_sound_input(DIGI_NONE, MIDI_NONE));
  allegro_message("%d %d %d\n", get_sound_input_cap_bits(), start_sound_input(8000, 8, 0), set_sound_input_source(SOUND_INPUT_MIC));
  remove_sound();
  reserve_voices(-1, -1);
  describe("none", install_sound(DIGI_NONE, MIDI_NONE, NULL));
  return 0;
}
END_OF_MAIN()
