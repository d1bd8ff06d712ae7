#include <allegro.h>

int main(void) {
  allegro_init();
  set_config_file("game.cfg");
  allegro_message("%d %d\n", get_config_int(NULL, "top", 7), get_config_int("video", "top", 7));
  allegro_message("%d %d\n", get_config_int("VIDEO", "Width", 0), get_config_int("[video]", "height", 0));
  allegro_message("%x %d\n", get_config_id("video", "card", 0), get_config_id("tight", "octal", 0));
  allegro_message("%x %x\n", get_config_hex("player", "mask", 0), get_config_hex("player", "long", 0));
  allegro_message("%f %.9f\n", get_config_float("video", "gamma", 0), get_config_float("video", "empty", 0.1));
  allegro_message("<%s> <%s>\n", get_config_string("player", "name", ""), get_config_string("player", "keys", ""));
  int count;
  char **words = get_config_argv("player", "keys", &count);
  for (int i = 0; words && i < count; i++) allegro_message("word %s\n", words[i]);

  set_config_int("video", "height", -240);
  set_config_string("video", "width", NULL);
  set_config_hex("video", "colour", 0xbeef);
  set_config_hex("video", "none", -77);
  set_config_float("sound", "volume", 0.7);
  set_config_id("sound", "card", AL_ID('S', 'B', ' ', ' '));
  set_config_id("sound", "midi", -1);
  set_config_string(NULL, "first", "añadido");
  set_config_string("video", "#hidden", "not saved");
  allegro_message("%d %s\n", get_config_int("video", "width", 0), get_config_string("video", "#hidden", ""));

  const char **names;
  names = NULL;
  int sections = list_config_sections(&names);
  for (int i = 0; names && i < sections; i++) allegro_message("section %s\n", names[i]);
  int entries = list_config_entries("video", &names);
  for (int i = 0; names && i < entries; i++) allegro_message("entry %s\n", names[i]);
  free_config_entries(&names);

  flush_config_file();
  PACKFILE *saved = pack_fopen("game.cfg", F_READ);
  /* pack_fgets takes each byte for a character, so the UTF-8 shows. */
  char text[99];
  while (saved && !pack_feof(saved)) allegro_message("| %s\n", pack_fgets(text, sizeof text, saved));
  return 0;
}
