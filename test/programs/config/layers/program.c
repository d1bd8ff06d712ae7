#include <allegro.h>

static void say(const char *what) {
  allegro_message("%s: %d %d, %s, %s, <%s>\n", what, get_config_int("game", "lives", 0), get_config_int("game", "level", 0),
                  get_config_text("&Yes"), get_config_text("Game over"), get_config_text("Silent"));
}

static int get_int(const char *name, int fallback) {
  return ustrlen(name) + fallback;
}

static const char *get_string(const char *name) {
  return ustricmp(name, "lives") ? NULL : "0x10";
}

int main(void) {
  allegro_init();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  allegro_message("%s\n", gfx_driver->name);
  say("at first");
  push_config_state();
  set_config_data("[game]\nlevel = 2\nlives = 8", 16);
  say("pushed");
  override_config_data("[game]\nlives = 99", 17);
  set_config_int("game", "level", 5);
  say("overridden");
  pop_config_state();
  say("popped");
  override_config_file(NULL);
  say("restored");

  hook_config_section("game", NULL, get_string, NULL);
  say("hooked for text");
  hook_config_section("GAME", get_int, NULL, NULL);
  set_config_int("game", "lives", 1);
  say("hooked for numbers");
  allegro_message("%d %d\n", config_is_hooked("[game]"), config_is_hooked("system"));
  hook_config_section("game", NULL, NULL, NULL);
  reload_config_texts("fr");
  say("in French");

  for (int i = 1; i <= 5; i++) {
    push_config_state();
    set_config_data("", 0);
    set_config_int("game", "level", i);
  }
  for (int i = 0; i < 5; i++) {
    pop_config_state();
    say("unwinding");
  }
  return 0;
}
